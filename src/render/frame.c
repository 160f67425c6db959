#include "render/frame.h"

#include "render/noise.h"

// The block in shaders/frame.glsl, laid out by the std140 rules.
typedef struct {
    mat4s projection, to_sun_axes;
    vec4s cascade_fits[MAX_CASCADES];
    vec3s eye;
    float time_s;
    vec3s eye_right;
    float exposure;
    vec3s eye_up;
    float wetness;
    vec3s eye_forward;
    float fog_per_m;
    vec3s to_sun;
    float sun_disc_rad;
    vec3s sun_colour;
    float stars;
    vec3s zenith;
    float pixel_rad;
    vec3s horizon;
    float shadow_texels;
    vec3s sky_light;
    float cloud_cover;
    vec3s ground_light;
    float speed_factor;
    vec3s sun_glow;
    float white_level;
    vec3s cloud_colour;
    float light_falloff;
    vec2s pixel_size, padding;
} FrameUniforms;

static GLuint sampler_create(GLint wrap) {
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    return sampler;
}

void resources_init(Resources *resources) {
    draw_list_init(&resources->draw_list, &resources->meshes);
    light_grid_init(&resources->light_grid);
    resources->lamp_quads = quads_create(sizeof(Lamp));
    resources->sprite_quads = quads_create(sizeof(Sprite));
    resources->skid_quads = quads_create(sizeof(Skid));
    resources->noise = noise_texture_create();
    resources->textures = textures_load();
    resources->tiling_sampler = sampler_create(GL_REPEAT);
    resources->smooth_sampler = sampler_create(GL_CLAMP_TO_EDGE);
    glGenBuffers(1, &resources->uniform_buffer);
    glGenVertexArrays(1, &resources->empty_vertex_array);
}

void resources_free(Resources *resources) {
    meshes_free(&resources->meshes);
    draw_list_free(&resources->draw_list);
    light_grid_free(&resources->light_grid);
    quads_free(&resources->lamp_quads);
    quads_free(&resources->sprite_quads);
    quads_free(&resources->skid_quads);
    shader_cache_free(&resources->shaders);
    target_free(&resources->shadow_map);
    textures_free(&resources->textures);
    glDeleteTextures(1, &resources->noise);
    glDeleteSamplers(1, &resources->tiling_sampler);
    glDeleteSamplers(1, &resources->smooth_sampler);
    glDeleteBuffers(1, &resources->uniform_buffer);
    glDeleteVertexArrays(1, &resources->empty_vertex_array);
}

static void fit_targets(Frame *frame) {
    int width = frame->viewport.width;
    int height = frame->viewport.height;
    float chosen = frame->scene->taste.render_scale;
    float scale =
        clamp(sqrtf(MOST_SUPERSAMPLED_PIXELS / ((float)width * height)), 1, frame->budget->pixel_scale) *
        (chosen > 0 ? chosen : 1);
    targets_fit(frame->targets, max_int((int)roundf(width * scale), 1),
                max_int((int)roundf(height * scale), 1), frame->forward);
}

void frame_upload_uniforms(const Frame *frame, const Target *target) {
    const Atmosphere *air = &frame->scene->atmosphere;
    const Lens *lens = &frame->lens;
    FrameUniforms uniforms = {
        .projection = lens_projection(lens),
        .to_sun_axes = frame->cascades.to_sun_axes,
        .eye = lens->position,
        .time_s = frame->scene->time_s,
        .eye_right = glms_vec3_scale(lens->right, lens->spread.x),
        .exposure = air->exposure > 0 ? air->exposure : 1,
        .eye_up = glms_vec3_scale(lens->up, lens->spread.y),
        .wetness = air->wetness,
        .eye_forward = lens->forward,
        .fog_per_m = air->fog_distance_m > 0 ? 1 / air->fog_distance_m : 0,
        .to_sun = frame->to_sun,
        .speed_factor = frame->scene->speed_factor,
        .sun_disc_rad = air->sun_disc_rad,
        .sun_colour = air->sun_colour,
        .stars = air->stars,
        .zenith = air->zenith,
        .pixel_rad = 2 * lens->spread.y / target->height,
        .horizon = air->horizon,
        .shadow_texels = frame->budget->cascade_texels,
        .sky_light = air->sky_light,
        .cloud_cover = air->cloud_cover,
        .ground_light = air->ground_light,
        .sun_glow = air->sun_glow,
        .white_level = glms_vec3_max(glms_vec3_add(air->sun_colour, air->sky_light)),
        .cloud_colour = air->cloud_colour,
        // Steepens less as the range is cut, so that a light is as bright at the same distance.
        .light_falloff = 9 * square(frame->budget->light_reach) - 2,
        .pixel_size = v2(1.0f / target->width, 1.0f / target->height),
    };
    for (int i = 0; i < MAX_CASCADES; i++) {
        uniforms.cascade_fits[i] = frame->cascades.maps[i].fit;
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, frame->resources->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

void frame_prepare(Frame *frame) {
    const Scene *scene = frame->scene;
    vec3s to_sun = scene->atmosphere.to_sun;
    frame->to_sun = glms_vec3_norm2(to_sun) > 0 ? glms_vec3_normalize(to_sun) : v3(0, 0, 1);
    frame->budget = budget_of(frame->quality);
    frame->forward = frame->budget->forward && !scene->inspection;
    frame->lens = lens_of(scene->camera, (float)frame->viewport.width / frame->viewport.height);
    frame->cascades = cascades_fit(&frame->lens, frame->to_sun, frame->budget);
    // A window's rows are stored from the top. Drawn likewise, a picture gets there by a plain copy.
    if (frame->forward) {
        frame->lens.up = glms_vec3_negate(frame->lens.up);
    }
    glFrontFace(frame->forward ? GL_CW : GL_CCW);
    fit_targets(frame);
    frame_upload_uniforms(frame, &frame->targets->lit);
    draw_list_set_scene(&frame->resources->draw_list, scene->lists, frame->lens.position, frame->rehearsing);

    // Choosing a mipmap costs a software rasteriser more than the fetch itself.
    GLint filter = frame->budget->blend_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    bool textured = frame->budget->shading > 0;
    texture_bind(UNIT_GROUND_NOISE, frame->resources->noise);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, textured ? filter : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, textured ? GL_LINEAR : GL_NEAREST);
    texture_bind(UNIT_NOISE, frame->resources->noise);
    glBindSampler(UNIT_NOISE, frame->resources->tiling_sampler);
    textures_bind(&frame->resources->textures, filter, textured);
}

bool frame_is_resized(const Frame *frame) {
    return frame->targets->lit.width != frame->viewport.width ||
           frame->targets->lit.height != frame->viewport.height;
}

void frame_bind_for_glows(const Frame *frame) {
    target_bind(frame->forward ? &frame->targets->lit_alone : &frame->targets->lit);
}

static void set_enabled(GLenum capability, bool on) {
    if (on) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

GLuint frame_use(Frame *frame, const Shader *shader, DepthRule depth, BlendRule blend) {
    static const GLenum comparisons[] = {[DEPTH_IGNORE] = GL_ALWAYS,
                                         [DEPTH_WRITE] = GL_LESS,
                                         [DEPTH_TEST] = GL_LEQUAL,
                                         [DEPTH_SURFACES] = GL_GREATER,
                                         [DEPTH_SKY] = GL_LEQUAL};
    set_enabled(GL_DEPTH_TEST, depth != DEPTH_IGNORE);
    glDepthFunc(comparisons[depth]);
    glDepthMask(depth == DEPTH_WRITE);
    set_enabled(GL_CULL_FACE, depth == DEPTH_WRITE || depth == DEPTH_TEST);
    set_enabled(GL_BLEND, blend != BLEND_NONE);
    glBlendFuncSeparate(blend == BLEND_ADD_WHERE_WET ? GL_DST_ALPHA : GL_ONE,
                        blend == BLEND_PREMULTIPLIED ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE, GL_ZERO, GL_ONE);
    GLuint program =
        shader_cache_get(&frame->resources->shaders, (Variant){shader, frame->quality, frame->forward});
    glUseProgram(program);
    return program;
}

void frame_draw_lamps(Frame *frame, const Shader *shader, float distance_m, DepthRule depth,
                      BlendRule blend) {
    Resources *resources = frame->resources;
    int count = lamps_choose(resources->lamps, frame->scene->lists, &frame->lens, distance_m);
    if (count > 0 || frame->rehearsing) {
        frame_bind_for_glows(frame);
        frame_use(frame, shader, depth, blend);
        quads_draw(&resources->lamp_quads, resources->lamps, count, frame->stats);
    }
}

void frame_fill(Frame *frame) {
    glBindVertexArray(frame->resources->empty_vertex_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    frame->stats->draw_calls++;
    frame->stats->triangles += 2;
}
