package io.github.gaitwork.combat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A weapon's moves and the chains between them, checked to be reachable and, unless alternatives are allowed,
 * unambiguous.
 */
final class MoveGraph {
    private static final MoveChain[] NO_CHAINS = {};

    final List<Move> moves;

    /** In the order they were added. */
    final List<MoveChain> chains;

    private final Map<Move, MoveChain[]> chainsFrom = new HashMap<>();

    MoveGraph(Collection<Move> openers, List<MoveChain> chains, boolean alternatives) {
        moves = distinctMoves(openers, chains);
        this.chains = new ArrayList<>(chains);
        Map<Move, List<MoveChain>> grouped = new HashMap<>();
        for (MoveChain chain : chains) {
            chain.window().requireInside(chain.from(), "chain window");
            List<MoveChain> siblings = grouped.computeIfAbsent(chain.from(), move -> new ArrayList<>());
            if (!alternatives) {
                requireNoOverlap(chain, siblings);
            }
            siblings.add(chain);
        }
        grouped.forEach((move, group) -> chainsFrom.put(move, group.toArray(NO_CHAINS)));
        requireReachable(openers);
    }

    /** The chains that leave a move, in the order they were added. */
    MoveChain[] chainsFrom(Move move) {
        return chainsFrom.getOrDefault(move, NO_CHAINS);
    }

    @Nullable
    Move namesake(Move move) {
        // By index, since an iterator would be garbage.
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).name().equals(move.name())) {
                return moves.get(i);
            }
        }
        return null;
    }

    private static List<Move> distinctMoves(Collection<Move> openers, List<MoveChain> chains) {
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
        return Collections.unmodifiableList(new ArrayList<>(byName.values()));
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
