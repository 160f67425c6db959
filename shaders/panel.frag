// An arena's solid walls and floors.
#include "material.glsl"
#include "panel.glsl"

void main() {
    Paint paint = paint_panel();
    vec3 normal = normal_gloss.xyz;
    vec3 right = unit(abs(normal.z) < 0.99 ? vec3(-normal.y, normal.x, 0.0) : vec3(1.0, 0.0, 0.0));
    normal += right * paint.lean.x + cross(normal, right) * paint.lean.y;
    write_surface(vec4(paint.root, colour.a), normal, normal_gloss.w, paint.glow);
}
