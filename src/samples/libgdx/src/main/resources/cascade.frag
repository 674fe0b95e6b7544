in float v_depth;

void main() {
    // Clamping a vertex tilts its triangles, which lets the sun through a large roof. This is the true depth.
    gl_FragDepth = clamp(v_depth, 0.0, 1.0);
}
