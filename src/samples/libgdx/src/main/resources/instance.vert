out vec3 v_world;
flat out vec4 v_color;

void main() {
    vec4 world = worldPosition();
    v_world = world.xyz;
    v_color = i_color;
    gl_Position = u_viewProjection * world;
}
