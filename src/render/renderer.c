#include "render/renderer.h"

#include "render/pass_timer.h"
#include "render/passes/passes.h"

#include <stdio.h>
#include <string.h>

// The frame, in order. A pass is left out unless every effect that it needs is on.
static const struct {
    const char *name;
    void (*draw)(Frame *frame);
    unsigned needs;
    bool deferred; // the forward path has no such pass
} passes[] = {
    {"shadows", pass_shadows, 1U << EFFECT_SHADOWS, true},
    {"cube_maps", pass_cube_maps, 1U << EFFECT_REFLECTIONS, true},
    {"geometry", pass_geometry, 0, false},
    {"ssao", pass_ssao, 1U << EFFECT_SSAO, true},
    {"lighting", pass_lighting, 0, true},
    {"mirror", pass_mirror, 1U << EFFECT_REFLECTIONS, true},
    {"sky", pass_sky, 0, false},
    {"streaks", pass_streaks, 1U << EFFECT_LIGHTS | 1U << EFFECT_REFLECTIONS, false},
    {"skids", pass_skids, 0, false},
    {"decals", pass_decals, 0, false},
    {"glass", pass_glass, 0, false},
    {"particles", pass_particles, 1U << EFFECT_PARTICLES, false},
    {"halos", pass_halos, 1U << EFFECT_LIGHTS, false},
    {"motion_blur", pass_motion_blur, 1U << EFFECT_MOTION_BLUR, true},
    {"bloom", pass_bloom, 1U << EFFECT_BLOOM, true},
    {"tone_map", pass_tone_map, 0, true},
    {"antialias", pass_antialias, 0, true},
    {"present", pass_present, 0, false},
};
static_assert(COUNT_OF(passes) <= RENDER_MAX_PASSES, "RenderStats must have room for every pass");

enum { MAX_VIEWS = 4 };

// What decides which shaders a scene may come to need.
typedef struct {
    uint32_t materials, wet;
    Quality quality;
} Cast;

struct Renderer {
    Arena arena;
    char name[128];
    Resources resources;
    Targets targets[MAX_VIEWS]; // one set for each scene of a frame, as their sizes may differ
    Mirrors mirrors[MAX_VIEWS];
    int width, height;
    int scene_count;
    Cast rehearsed;
    bool timing;
    PassTimer timer;
    RenderStats stats;
};

Renderer *renderer_create(GlLoader loader, Error *error) {
    int version = gladLoadGL(loader);
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        error_set(error, "OpenGL 3.3 is needed, but the graphics driver offers %d.%d",
                  GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
        return NULL;
    }
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer);
    renderer->arena = arena;
    snprintf(renderer->name, sizeof renderer->name, "%s", (const char *)glGetString(GL_RENDERER));
    resources_init(&renderer->resources);
    bool software = quality_is_software(renderer->name);
    renderer->resources.shaders.relay = software;
    renderer->timer = pass_timer_create(software);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    resources_free(&renderer->resources);
    pass_timer_free(&renderer->timer);
    for (int i = 0; i < MAX_VIEWS; i++) {
        targets_free(&renderer->targets[i]);
        mirrors_free(&renderer->mirrors[i]);
    }
    arena_free(&renderer->arena);
}

const char *renderer_name(const Renderer *renderer) {
    return renderer->name;
}

MeshId renderer_add_mesh(Renderer *renderer, const Mesh *mesh, MeshStyle style) {
    Arena scratch = {0};
    PackedMesh packed = mesh_pack(mesh, material_packing(style.material), &scratch);
    MeshId id = renderer_add_packed_mesh(renderer, &packed, style);
    arena_free(&scratch);
    return id;
}

MeshId renderer_add_packed_mesh(Renderer *renderer, const PackedMesh *mesh, MeshStyle style) {
    return meshes_add(&renderer->resources.meshes, mesh, style);
}

void renderer_remove_mesh(Renderer *renderer, MeshId mesh) {
    meshes_remove(&renderer->resources.meshes, mesh);
}

SkinId renderer_add_skin(Renderer *renderer, const Colour *texels, int width, int height) {
    (void)renderer;
    GLuint skin = 0;
    glGenTextures(1, &skin);
    texture_bind(UNIT_SKIN, skin);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glActiveTexture(GL_TEXTURE0);
    return skin;
}

void renderer_remove_skin(Renderer *renderer, SkinId skin) {
    (void)renderer;
    glDeleteTextures(1, &skin);
}

// The state that overlays start from.
static void bind_window(const Renderer *renderer) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, renderer->width, renderer->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(0);
}

void renderer_begin_frame(Renderer *renderer, int width, int height) {
    renderer->width = width;
    renderer->height = height;
    renderer->scene_count = 0;
    renderer->stats = (RenderStats){.pass_count = COUNT_OF(passes)};
    for (int i = 0; i < COUNT_OF(passes); i++) {
        renderer->stats.pass_names[i] = passes[i].name;
    }
    bind_window(renderer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static bool has_all(Quality quality, unsigned effects) {
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (effects & 1U << effect && !quality_has(quality, effect)) {
            return false;
        }
    }
    return true;
}

static bool needs_rehearsal(Renderer *renderer, const Scene *scene, Quality quality) {
    Cast before = renderer->rehearsed;
    renderer->rehearsed =
        (Cast){meshes_materials(&renderer->resources.meshes), scene->atmosphere.wetness > 0, quality};
    return memcmp(&before, &renderer->rehearsed, sizeof before) != 0;
}

static void draw_passes(Frame *frame, const PassTimer *timer) {
    if (timer) {
        pass_timer_mark(timer, 0);
    }
    for (int i = 0; i < COUNT_OF(passes); i++) {
        if (has_all(frame->quality, passes[i].needs) && !(passes[i].deferred && frame->forward)) {
            passes[i].draw(frame);
        }
        if (timer) {
            pass_timer_mark(timer, i + 1);
        }
    }
    if (timer) {
        pass_timer_read(timer, frame->stats);
    }
}

void renderer_draw_scene(Renderer *renderer, const Scene *scene, Quality quality, Viewport viewport) {
    if (viewport.width <= 0 || viewport.height <= 0) {
        return;
    }
    viewport.y = renderer->height - viewport.y - viewport.height;
    int view = renderer->scene_count++ % MAX_VIEWS;
    Frame frame = {.scene = scene,
                   .quality = quality,
                   .viewport = viewport,
                   .resources = &renderer->resources,
                   .targets = &renderer->targets[view],
                   .mirrors = &renderer->mirrors[view],
                   .stats = &renderer->stats,
                   .rehearsing = needs_rehearsal(renderer, scene, quality)};
    glDisable(GL_SCISSOR_TEST);
    frame_prepare(&frame);
    draw_passes(&frame, renderer->timing ? &renderer->timer : NULL);
    bind_window(renderer);
}

void renderer_finish(Renderer *renderer) {
    (void)renderer;
    glFinish();
}

void renderer_read_pixels(Renderer *renderer, uint8_t *rgb) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, renderer->width, renderer->height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    size_t row_size = (size_t)renderer->width * 3;
    for (int y = 0; y < renderer->height / 2; y++) {
        uint8_t *top = rgb + y * row_size;
        uint8_t *bottom = rgb + (renderer->height - 1 - y) * row_size;
        for (size_t i = 0; i < row_size; i++) {
            uint8_t kept = top[i];
            top[i] = bottom[i];
            bottom[i] = kept;
        }
    }
}

void renderer_time_passes(Renderer *renderer, bool on) {
    renderer->timing = on;
}

RenderStats renderer_stats(const Renderer *renderer) {
    return renderer->stats;
}
