package io.github.gaitwork.culling;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds up the heap that an object holds, as a 64-bit JVM with compressed references lays it out. */
final class Footprint {
    private static final int HEADER = 16;
    private static final Map<Class<?>, Integer> WIDTHS =
            Map.of(byte.class, 1, boolean.class, 1, long.class, 8, double.class, 8);

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Footprint() {}

    static long of(Object root) throws IllegalAccessException {
        return new Footprint().bytes(root);
    }

    private long bytes(Object object) throws IllegalAccessException {
        if (object == null || !seen.add(object)) {
            return 0;
        }
        if (object instanceof List<?> list) {
            // An ArrayList keeps room for up to half as many again.
            return HEADER + bytes(Arrays.copyOf(list.toArray(), list.size() * 3 / 2));
        }
        long bytes = HEADER;
        if (object.getClass().isArray()) {
            for (Object element : object instanceof Object[] elements ? elements : new Object[0]) {
                bytes += bytes(element);
            }
            return bytes
                    + (long) Array.getLength(object) * width(object.getClass().getComponentType());
        }
        for (Field field : object.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                bytes += width(field.getType()) + (field.getType().isPrimitive() ? 0 : bytes(field.get(object)));
            }
        }
        return bytes;
    }

    private static int width(Class<?> type) {
        return WIDTHS.getOrDefault(type, 4);
    }
}
