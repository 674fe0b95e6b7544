package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.SpatialIndex;

/** What a query reads of a {@link CullingScene}. */
record SceneParts(SpatialIndex index, ObjectSettings settings, OccluderSet occluders, SceneOrigin origin) {}
