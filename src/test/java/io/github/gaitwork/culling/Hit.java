package io.github.gaitwork.culling;

import java.util.List;
import java.util.stream.IntStream;

/** One result of a search, which equals another only if their distances have the same bits. */
record Hit(int id, float distance) {
    static List<Hit> all(SearchResults results) {
        return IntStream.range(0, results.size())
                .mapToObj(i -> new Hit(results.id(i), results.distance(i)))
                .toList();
    }
}
