// A stain takes only the sky's light: it mostly darkens what is under it, which is lit already.
#include "air.glsl"
#include "layer.glsl"
#include "varyings.glsl"

out vec4 radiance;

void main() {
    float cover = saturate(colour.a) * presence * clearness(position_glow.xyz, 1.0 / gl_FragCoord.w);
    radiance = as_layer(vec4(colour.rgb * colour.rgb * (sky_light + position_glow.w), 1.0) * cover);
}
