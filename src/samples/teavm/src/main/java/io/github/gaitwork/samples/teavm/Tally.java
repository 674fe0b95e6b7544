package io.github.gaitwork.samples.teavm;

import java.util.Map;

/** A digest with a count, which shows that two equal digests are not both of nothing. */
final class Tally {
    private final Digest digest = new Digest();
    private int count;

    void add(long value) {
        digest.add(value);
        count++;
    }

    void report(Map<String, String> report, String name) {
        report.put(name, digest.toString());
        report.put(name + ".count", Integer.toString(count));
    }
}
