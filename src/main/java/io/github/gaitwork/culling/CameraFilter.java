package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Asks the game's camera filter at most once a query about each object. The owner of an occluder comes up twice: when
 * its occluder is drawn, and again for the camera's list.
 */
final class CameraFilter {
    private static final byte NOT_ASKED = 0;
    private static final byte KEPT = 1;
    private static final byte REJECTED = 2;

    private final IdList asked = new IdList();

    /** By id. It stays empty until the filter is asked about an owner. */
    private byte[] answers = new byte[0];

    void forgetAnswers() {
        for (int i = 0; i < asked.size(); i++) {
            answers[asked.get(i)] = NOT_ASKED;
        }
        asked.clear();
    }

    /** Remembers the answer. A view with no filter keeps everything. */
    boolean keeps(CullingView view, int id) {
        IntPredicate keep = view.cameraFilter();
        if (keep == null) {
            return true;
        }
        if (answer(id) == NOT_ASKED) {
            byte answer = keep.test(id) ? KEPT : REJECTED;
            if (id >= answers.length) {
                answers = Arrays.copyOf(answers, SpatialIndex.capacityFor(id));
            }
            answers[id] = answer;
            asked.add(id);
        }
        return answers[id] == KEPT;
    }

    void removeRejected(SpatialIndex index, CullingView view, Selection camera) {
        IntPredicate keep = view.cameraFilter();
        if (keep == null) {
            return;
        }
        for (int entry = 0; entry < camera.size(); entry++) {
            Block block = camera.block(index, entry);
            for (long rest = camera.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                int id = block.id(slot);
                if (answer(id) == NOT_ASKED ? !keep.test(id) : answer(id) == REJECTED) {
                    camera.drop(entry, slot);
                }
            }
        }
    }

    private byte answer(int id) {
        return id < answers.length ? answers[id] : NOT_ASKED;
    }
}
