// Fixed locations, because all programs share each mesh's vertex array.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 i_x;
layout(location = 2) in vec4 i_y;
layout(location = 3) in vec4 i_z;
layout(location = 4) in vec4 i_origin;
layout(location = 5) in vec4 i_color;

uniform mat4 u_viewProjection;

vec4 worldPosition() {
    return mat4(i_x, i_y, i_z, i_origin) * vec4(a_position, 1.0);
}
