// The layers that textures.h describes; Texture in mesh.h numbers them.
#include "frame.glsl"

const float TEXTURE_ROCK = 6.0, TEXTURE_GRASS = 7.0, TEXTURE_SAND = 8.0, TEXTURE_SNOW = 9.0,
            TEXTURE_ASPHALT = 10.0, TEXTURE_WATER = 12.0;

uniform sampler2DArray colour_maps, finish_maps;

// All but `cover` are zero where the texture changes nothing.
struct Detail {
    vec3 colour;
    float cover;
    vec2 lean;
    float gloss, glow;
};

// `place` counts repeats, with y upwards.
Detail detail_at(vec2 place, float layer) {
    vec3 texel = vec3(place.x, -place.y, layer); // a file's top row comes first
    vec4 colour = texture(colour_maps, texel);
    vec4 finish = vec4(0.0);
#if SHADING > 0
    finish = texture(finish_maps, texel) * (255.0 / 128.0) - 1.0;
#endif
#if !WITH_NORMAL_MAPS
    finish.xy = vec2(0.0);
#endif
    return Detail(colour.rgb * (255.0 / 128.0) - 1.0, colour.a, finish.xy, finish.z, finish.w);
}
