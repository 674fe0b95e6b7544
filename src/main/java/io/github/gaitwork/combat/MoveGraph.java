package io.github.gaitwork.combat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A weapon's moves and the chains between them, checked to be reachable and unambiguous. */
final class MoveGraph {
    private static final MoveChain[] NO_CHAINS = {};

    final Move[] moves;
    private final Map<Move, MoveChain[]> chainsFrom = new HashMap<>();

    MoveGraph(Collection<Move> openers, List<MoveChain> chains) {
        moves = distinctMoves(openers, chains);
        Map<Move, List<MoveChain>> grouped = new HashMap<>();
        for (MoveChain chain : chains) {
            chain.window().requireInside(chain.from(), "chain window");
            List<MoveChain> siblings = grouped.computeIfAbsent(chain.from(), move -> new ArrayList<>());
            requireNoOverlap(chain, siblings);
            siblings.add(chain);
        }
        grouped.forEach((move, group) -> chainsFrom.put(move, group.toArray(NO_CHAINS)));
        requireReachable(openers);
    }

    /** In the order they were added. */
    MoveChain[] chainsFrom(Move move) {
        return chainsFrom.getOrDefault(move, NO_CHAINS);
    }

    private static Move[] distinctMoves(Collection<Move> openers, List<MoveChain> chains) {
        List<Move> all = new ArrayList<>(openers);
        for (MoveChain chain : chains) {
            all.add(chain.from());
            all.add(chain.to());
        }
        Map<String, Move> byName = new LinkedHashMap<>();
        for (Move move : all) {
            Move namesake = byName.putIfAbsent(move.name(), move);
            if (namesake != null && !namesake.equals(move)) {
                throw new IllegalArgumentException("two different moves are named " + move);
            }
        }
        return byName.values().toArray(new Move[0]);
    }

    private static void requireNoOverlap(MoveChain chain, List<MoveChain> siblings) {
        for (MoveChain other : siblings) {
            if (other.button() == chain.button() && other.window().overlaps(chain.window())) {
                throw new IllegalArgumentException("two chains from " + chain.from() + " answer button "
                        + chain.button() + " at one time: to " + other.to() + " in " + other.window() + " and to "
                        + chain.to() + " in " + chain.window());
            }
        }
    }

    private void requireReachable(Collection<Move> openers) {
        Set<Move> reached = new HashSet<>(openers);
        Deque<Move> unvisited = new ArrayDeque<>(openers);
        while (!unvisited.isEmpty()) {
            for (MoveChain chain : chainsFrom(unvisited.remove())) {
                if (reached.add(chain.to())) {
                    unvisited.add(chain.to());
                }
            }
        }
        for (Move move : moves) {
            if (!reached.contains(move)) {
                throw new IllegalArgumentException("nothing leads to move " + move + " from an opener");
            }
        }
    }
}
