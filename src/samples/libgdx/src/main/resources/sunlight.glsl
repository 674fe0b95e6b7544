uniform sampler2DShadow u_sunAtlas;
uniform mat4 u_cascades[CASCADES];
uniform float u_cascadeEnds[CASCADES];
uniform float u_texelSizes[CASCADES];
uniform float u_depthBiases[CASCADES];
uniform mat4 u_cullingView;
uniform vec3 u_sunlight;

// 0 in shadow and 1 in the sun.
float sunshine(vec3 world, vec3 normal) {
    // By view depth: a cascade's casters cover its slice, not the whole of its map.
    float depth = -(u_cullingView * vec4(world, 1.0)).z;
    int cascade = 0;
    while (cascade < CASCADES - 1 && depth > u_cascadeEnds[cascade]) {
        cascade++;
    }
    // This offset and the filter must together stay within the 3 texels that culling allows for. They reach 2.97.
    vec3 at = (u_cascades[cascade] * vec4(world + 1.2 * u_texelSizes[cascade] * normal, 1.0)).xyz;
    if (any(greaterThan(abs(at), vec3(1.0)))) {
        return 1.0;
    }
    vec2 texel = 1.0 / vec2(textureSize(u_sunAtlas, 0));
    at = 0.5 * at + 0.5;
    at.x = (at.x + float(cascade)) / float(CASCADES);
    at.z -= 1.5 * u_depthBiases[cascade];

    float lit = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        lit += texture(u_sunAtlas, at + vec3((0.5 * vec2(tap % 2, tap / 2) - 0.25) * texel, 0.0)) / 4.0;
    }
    float end = u_cascadeEnds[CASCADES - 1];
    return max(lit, smoothstep(0.8 * end, end, depth));
}

vec3 sunlight(vec3 world, vec3 normal) {
    return vec3(1.0, 0.7, 0.36) * max(0.0, -dot(normal, normalize(u_sunlight))) * sunshine(world, normal);
}
