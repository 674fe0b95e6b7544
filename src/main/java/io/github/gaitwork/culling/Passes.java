package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SelectionUnion;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of shadow passes, which are the cascades of a view or the faces of its lights. Each has a selection, which a
 * query narrows step by step, and the list that is written from it at the end.
 */
final class Passes {
    private final List<Selection> selections = new ArrayList<>();
    private final List<IdList> lists = new ArrayList<>();
    private int count;

    /** Empties the selections of this many passes. The lists stay as they are until {@link #writeLists}. */
    void reset(int count) {
        while (selections.size() < count) {
            selections.add(new Selection());
            lists.add(new IdList());
        }
        this.count = count;
        for (int pass = 0; pass < count; pass++) {
            selections.get(pass).clear();
        }
    }

    Selection selection(int pass) {
        return selections.get(pass);
    }

    IdList list(int pass) {
        return lists.get(pass);
    }

    void addTo(SelectionUnion union) {
        for (int pass = 0; pass < count; pass++) {
            union.add(selections.get(pass));
        }
    }

    void addWithDistanceRules(ObjectSettings settings, SelectionUnion to) {
        for (int pass = 0; pass < count; pass++) {
            settings.addWithDistanceRules(selections.get(pass), to);
        }
    }

    void restrictTo(SelectionUnion union) {
        for (int pass = 0; pass < count; pass++) {
            union.restrict(selections.get(pass));
        }
    }

    void writeLists(SpatialIndex index) {
        for (int pass = 0; pass < count; pass++) {
            lists.get(pass).set(index, selections.get(pass));
        }
    }
}
