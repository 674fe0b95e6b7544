uniform vec3 u_eye;
uniform vec4 u_fog; // the colour, and the distance at which it is complete
uniform vec4 u_tint;
uniform int u_finish; // see Shape.finish

in vec3 v_world;
flat in vec4 v_color;

// Staggered blocks on a wall, or faint tiles on level ground, which show how fast the player moves.
float pattern(vec3 normal) {
    if (u_finish == 1 && abs(normal.y) < 0.5) {
        float course = floor(v_world.y / 0.55);
        float block = floor((abs(normal.x) > 0.5 ? v_world.z : v_world.x) / 1.1 + 0.5 * course);
        return 1.0 - 0.16 * fract(43.7 * sin(12.9 * block + 7.3 * course));
    }
    return 1.0 - 0.045 * step(0.99, normal.y) * mod(floor(v_world.x / 2.0) + floor(v_world.z / 2.0), 2.0);
}

void main() {
    vec3 normal = normalize(cross(dFdx(v_world), dFdy(v_world)));
    vec3 sky = mix(vec3(0.25, 0.24, 0.33), vec3(0.36, 0.40, 0.56), 0.5 + 0.5 * normal.y);
    // The sky opposite the sun lifts the sides that face away from it.
    sky += vec3(0.13, 0.12, 0.12) * max(0.0, normal.z);
    vec3 light = sky + sunlight(v_world, normal) + lamplight(v_world, normal);
    // Bright light levels off, so that a wall beside a torch keeps its colour.
    light = u_finish == 2 ? vec3(1.5) : 1.5 * (1.0 - exp(-0.9 * light));
    vec3 color = mix(v_color.rgb, u_tint.rgb, u_tint.a) * pattern(normal) * light;
    float fog = smoothstep(0.25 * u_fog.a, u_fog.a, distance(v_world.xz, u_eye.xz));
    fragColor = vec4(mix(color, u_fog.rgb, fog), v_color.a);
}
