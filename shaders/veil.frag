// A panel that the viewer would pass through. Its light strips fade last, so that its shape still reads.
#include "air.glsl"
#include "layer.glsl"
#include "panel.glsl"

out vec4 radiance;

void main() {
    Paint paint = paint_panel();
    float cover = presence * (1.0 + paint.light * (1.0 - presence)) * clearness(position_glow.xyz, 1.0 / gl_FragCoord.w);
    // As it thins it takes on the colour of its light, or it would only darken what is behind it.
    vec3 own = paint.root * paint.root * (sky_light + paint.glow);
    radiance = as_layer(vec4(own + neon.rgb * neon.rgb * (0.25 * (1.0 - presence)), 1.0) * cover);
}
