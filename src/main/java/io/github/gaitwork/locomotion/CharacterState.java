package io.github.gaitwork.locomotion;

/** How a character is moving. A game uses it as the key to its own speed, jump height and drag. */
public enum CharacterState {
    /** Upright on walkable ground. */
    GROUNDED("grounded", true),
    /** Jumping or falling. */
    AIRBORNE("airborne", false),
    /** Crouching on walkable ground. */
    CROUCHED("crouched", true),
    /** In water, whether or not it touches the bottom. */
    SWIMMING("swimming", true),
    /** On ground that is too steep to walk on. */
    SLIDING("sliding", false);

    private static final CharacterState[] BY_CODE = values();

    private final String id;
    private final boolean acceptsLocomotion;

    CharacterState(String id, boolean acceptsLocomotion) {
        this.id = id;
        this.acceptsLocomotion = acceptsLocomotion;
    }

    /** A lower-case name that never changes, for data files and animation graphs. */
    public String id() {
        return id;
    }

    /** Whether the player's movement input drives the character, rather than gravity and momentum. */
    public boolean acceptsLocomotion() {
        return acceptsLocomotion;
    }

    boolean isOnGround() {
        return this != AIRBORNE && this != SWIMMING;
    }

    /** Snapshots store this number, so the constants keep their order. */
    @SuppressWarnings("EnumOrdinal")
    byte code() {
        return (byte) ordinal();
    }

    static CharacterState ofCode(int code) {
        return BY_CODE[code];
    }
}
