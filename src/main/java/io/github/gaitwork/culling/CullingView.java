package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one {@link CullingScene#cull} looks through. Immutable. */
public final class CullingView {
    static final int MAX_CASCADES = 16;
    static final int MAX_FRUSTA = 1 + MAX_CASCADES;

    /** The camera, then the cascades. */
    final Frustum[] frusta;

    final @Nullable Envelope envelope;
    final int layers;
    final @Nullable Vec3 eye;

    private CullingView(Frustum[] frusta, @Nullable Envelope envelope, int layers, @Nullable Vec3 eye) {
        this.frusta = frusta;
        this.envelope = envelope;
        this.layers = layers;
        this.eye = eye;
    }

    /** A view of every layer, with no eye. There may be from 0 to 16 cascades. */
    public static CullingView of(Frustum camera, List<Frustum> cascades) {
        Frustum[] frusta =
                new Frustum[1 + Arguments.within("the number of cascades", cascades.size(), 0, MAX_CASCADES)];
        frusta[0] = Objects.requireNonNull(camera, "camera");
        for (int i = 1; i < frusta.length; i++) {
            frusta[i] = Objects.requireNonNull(cascades.get(i - 1), "cascade");
        }
        return new CullingView(frusta, Envelope.around(frusta), Filters.ALL_LAYERS, null);
    }

    /** As {@link #of}, with the {@linkplain Cascade#casters caster volumes} of what {@link ShadowCascades#fit} gave. */
    public static CullingView ofCascades(Frustum camera, List<Cascade> cascades) {
        List<Frustum> casters = new ArrayList<>();
        for (Cascade cascade : cascades) {
            casters.add(cascade.casters());
        }
        return of(camera, casters);
    }

    /** Lists only the objects that share a bit with {@code mask}, in the cascades too. */
    public CullingView withLayers(int mask) {
        return new CullingView(frusta, envelope, mask, eye);
    }

    /** The finite point that distance ranges are measured from. */
    public CullingView withEye(Vec3 eye) {
        return new CullingView(frusta, envelope, layers, Arguments.finite("eye", eye));
    }

    /** A bit for each of {@link #frusta}. */
    int allFrusta() {
        return (1 << frusta.length) - 1;
    }
}
