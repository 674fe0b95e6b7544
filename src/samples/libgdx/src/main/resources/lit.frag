uniform sampler2DShadow u_atlas;
uniform mat4 u_cascades[CASCADES];
uniform float u_cascadeEnds[CASCADES];
uniform mat4 u_cullingView;
uniform vec3 u_eye;
uniform vec3 u_sunlight;
uniform vec4 u_fog; // the colour, and the distance at which it is complete
uniform vec4 u_tint;

in vec3 v_world;
flat in vec4 v_color;

// 0 in shadow and 1 in the sun.
float sunshine() {
    // By view depth: a cascade's casters cover its slice, not the whole of its map.
    float depth = -(u_cullingView * vec4(v_world, 1.0)).z;
    int cascade = 0;
    while (cascade < CASCADES - 1 && depth > u_cascadeEnds[cascade]) {
        cascade++;
    }
    vec3 at = (u_cascades[cascade] * vec4(v_world, 1.0)).xyz;
    if (any(greaterThan(abs(at), vec3(1.0)))) {
        return 1.0;
    }
    at = 0.5 * at + 0.5;
    at.x = (at.x + float(cascade)) / float(CASCADES);

    // The filter must stay within the 3 texels by which the caster volumes are widened.
    vec2 tap = 0.5 / vec2(textureSize(u_atlas, 0));
    float lit = texture(u_atlas, at + vec3(tap.x, tap.y, 0.0)) + texture(u_atlas, at + vec3(-tap.x, tap.y, 0.0))
            + texture(u_atlas, at + vec3(tap.x, -tap.y, 0.0)) + texture(u_atlas, at + vec3(-tap.x, -tap.y, 0.0));
    float end = u_cascadeEnds[CASCADES - 1];
    return max(lit / 4.0, smoothstep(0.8 * end, end, depth));
}

void main() {
    vec3 normal = normalize(cross(dFdx(v_world), dFdy(v_world)));
    vec3 color = mix(v_color.rgb, u_tint.rgb, u_tint.a);
    // Faint tiles on level ground show how fast the player moves.
    color *= 1.0 - 0.035 * step(0.99, normal.y) * mod(floor(v_world.x / 2.0) + floor(v_world.z / 2.0), 2.0);

    vec3 sky = mix(vec3(0.40, 0.39, 0.42), vec3(0.56, 0.62, 0.74), 0.5 + 0.5 * normal.y);
    vec3 sun = vec3(0.74, 0.62, 0.40) * max(0.0, -dot(normal, normalize(u_sunlight))) * sunshine();
    float fog = smoothstep(0.25 * u_fog.a, u_fog.a, distance(v_world.xz, u_eye.xz));
    fragColor = vec4(mix(color * (sky + sun), u_fog.rgb, fog), v_color.a);
}
