out float v_depth;

void main() {
    gl_Position = u_viewProjection * worldPosition();
    // A cascade's matrix spans its slice alone, so a caster nearer the sun would be clipped. Clamping here needs no
    // GL_DEPTH_CLAMP, which OpenGL ES and WebGL lack.
    v_depth = 0.5 * gl_Position.z + 0.5;
    gl_Position.z = clamp(gl_Position.z, -gl_Position.w, gl_Position.w);
}
