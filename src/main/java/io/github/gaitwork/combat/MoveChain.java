package io.github.gaitwork.combat;

/** A press of {@code button} inside {@code window} leads from one move to another; if {@code onHit}, after a hit only. */
record MoveChain(Move from, int button, Move to, MoveWindow window, boolean onHit) {}
