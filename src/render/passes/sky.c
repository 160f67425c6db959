// Paints the pixels that show no surface.
#include "render/passes/passes.h"

// By whether it is night, and whether it is overcast.
static const Shader skies[2][2] = {
    {{.vertex = "screen.vert", .fragment = "sky.frag"},
     {.vertex = "screen.vert", .fragment = "sky.frag", .defines = "#define OVERCAST\n"}},
    {{.vertex = "screen.vert", .fragment = "sky.frag", .defines = "#define NIGHT\n"},
     {.vertex = "screen.vert", .fragment = "sky.frag", .defines = "#define NIGHT\n#define OVERCAST\n"}},
};
// The few pixels round the moon are painted again, so that the rest do not pay for it.
static const Shader moons[2] = {
    {.vertex = "moon.vert", .fragment = "sky.frag", .defines = "#define NIGHT\n#define MOON\n"},
    {.vertex = "moon.vert",
     .fragment = "sky.frag",
     .defines = "#define NIGHT\n#define MOON\n#define OVERCAST\n"},
};

// With less cover than this, shaders/sky.frag draws no sheet of cloud.
static const float least_overcast = 0.5f;

static void fill(Frame *frame, const Shader *shader, SkyUse use) {
    GLuint program = frame_use(frame, shader, use == SKY_CUBE_MAP ? DEPTH_IGNORE : DEPTH_SKY, BLEND_NONE);
    glUniform1i(glGetUniformLocation(program, "for_cube_map"), use == SKY_CUBE_MAP);
    frame_fill(frame);
}

void sky_paint(Frame *frame, SkyUse use) {
    const Atmosphere *air = &frame->scene->atmosphere;
    bool night = air->stars > 0;
    bool overcast = air->cloud_cover > least_overcast;
    fill(frame, &skies[night][overcast], use);
    if (night) {
        fill(frame, &moons[overcast], use);
    }
}

void pass_sky(Frame *frame) {
    target_bind(&frame->targets->lit);
    sky_paint(frame, SKY_BEHIND_SCENE);
}
