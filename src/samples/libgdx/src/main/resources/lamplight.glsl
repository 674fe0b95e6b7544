uniform sampler2DShadow u_lampAtlas;
uniform mat4 u_faces[6 * LAMPS];
uniform vec4 u_lampPlaces[LAMPS]; // the position, and the range
uniform vec4 u_lampCones[LAMPS]; // the direction, and half the angle, which is pi for a point light
uniform vec4 u_lampColors[LAMPS]; // the colour, and the brightness

// In the order of ShadowLight's faces: +X, -X, +Y, -Y, +Z, -Z.
int cubeFace(vec3 ray) {
    vec3 size = abs(ray);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return 2 * axis + (ray[axis] < 0.0 ? 1 : 0);
}

// 0 in shadow and 1 in the lamp's light.
float lampshine(int lamp, int face, vec3 world) {
    vec4 clip = u_faces[6 * lamp + face] * vec4(world, 1.0);
    vec3 at = 0.5 * clip.xyz / clip.w + 0.5;
    // The filter must not reach into the next map of the atlas.
    float edge = 0.5 * float(LAMPS) / float(textureSize(u_lampAtlas, 0).y);
    at.xy = (clamp(at.xy, edge, 1.0 - edge) + vec2(face, lamp)) / vec2(6, LAMPS);
    return texture(u_lampAtlas, at);
}

vec3 lamplight(vec3 world, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        vec3 ray = world - u_lampPlaces[lamp].xyz;
        // Light must end at the range and at the cone, since casters beyond them are not listed.
        float fade = max(0.0, 1.0 - length(ray) / u_lampPlaces[lamp].w);
        float light = u_lampColors[lamp].a * fade * fade * sqrt(max(0.0, -dot(normal, normalize(ray))));
        vec4 cone = u_lampCones[lamp];
        bool spot = cone.w < 3.0;
        if (spot) {
            light *= smoothstep(cos(cone.w), cos(0.8 * cone.w), dot(normalize(ray), normalize(cone.xyz)));
        }
        if (light > 0.0) {
            // Texels grow with distance, and so does the offset that keeps a surface from shadowing itself. At
            // under 2 texels, it and the filter stay within the 3 that culling allows for.
            vec3 offset = 0.007 * (spot ? tan(cone.w) : 1.0) * length(ray) * normal;
            int face = spot ? 0 : cubeFace(ray);
            sum += u_lampColors[lamp].rgb * light * lampshine(lamp, face, world + offset);
        }
    }
    return sum;
}
