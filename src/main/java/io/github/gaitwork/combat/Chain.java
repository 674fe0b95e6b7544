package io.github.gaitwork.combat;

/** A press of {@code button} inside {@code window} leads from one move to another; if {@code onHit}, after a hit only. */
record Chain(Move from, int button, Move to, Window window, boolean onHit) {}
