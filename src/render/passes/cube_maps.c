// What glossy things mirror: the sky for all of them, and for the subject's paint its surroundings too.
#include "render/passes/passes.h"

static const Shader land = {.vertex = "screen.vert", .fragment = "land.frag"};
static const Shader surface = {.vertex = "mesh.vert", .fragment = "probe.frag", .effects = 1U << EFFECT_FOG};

// The probe stands this far above the subject's centre, and sees this far.
static const float probe_lift_m = 0.6f, probe_reach_m = 110;
// A subject that has gone further than this since the last frame is in another place.
static const float longest_step_m = 40;
static const float longest_frame_s = 1, greatest_sky_change = 0.15f;

static void look_at_face(Frame *frame, const CubeTarget *cube, int face, vec3s position) {
    static const struct {
        vec3s forward, up;
    } faces[CUBE_FACES] = {{{{1, 0, 0}}, {{0, -1, 0}}}, {{{-1, 0, 0}}, {{0, -1, 0}}},
                           {{{0, 1, 0}}, {{0, 0, 1}}},  {{{0, -1, 0}}, {{0, 0, -1}}},
                           {{{0, 0, 1}}, {{0, -1, 0}}}, {{{0, 0, -1}}, {{0, -1, 0}}}};
    frame->lens = lens_of((Camera){position, faces[face].forward, faces[face].up, PI / 2}, 1);
    frame_upload_uniforms(frame, &cube->faces[face]);
    target_bind(&cube->faces[face]);
}

static void draw_sky_face(Frame *frame, int face) {
    look_at_face(frame, &frame->mirrors->sky, face, frame->scene->camera.position);
    sky_paint(frame, SKY_CUBE_MAP);
    frame_use(frame, &land, DEPTH_IGNORE, BLEND_PREMULTIPLIED);
    frame_fill(frame);
}

static void draw_probe_face(Frame *frame, int face) {
    vec3s position = v3_along(frame->scene->lists->subject_centre, v3(0, 0, 1), probe_lift_m);
    look_at_face(frame, &frame->mirrors->probe, face, position);
    Volume near = lens_volume(&frame->lens);
    volume_add_plane(&near, glms_vec3_negate(frame->lens.forward),
                     v3_along(position, frame->lens.forward, probe_reach_m));
    DrawList *list = &frame->resources->draw_list;
    draw_list_select(list, SELECT_SURROUNDINGS, &near, 0);
    frame_use(frame, &surface, DEPTH_WRITE, BLEND_NONE);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        draw_list_draw(list, material, frame->stats);
    }
    sky_paint(frame, SKY_BEHIND_SCENE);
}

// Whether the faces that earlier frames drew still show this place.
static bool follows_on(const Mirrors *mirrors, const Scene *scene) {
    float elapsed_s = scene->time_s - mirrors->time_s;
    return elapsed_s >= 0 && elapsed_s < longest_frame_s &&
           glms_vec3_eqv(scene->atmosphere.to_sun, mirrors->to_sun) &&
           glms_vec3_distance(scene->atmosphere.horizon, mirrors->horizon) < greatest_sky_change &&
           scene->lists->has_subject == mirrors->had_subject &&
           glms_vec3_distance(scene->lists->subject_centre, mirrors->subject_centre) < longest_step_m;
}

void pass_cube_maps(Frame *frame) {
    const Budget *budget = frame->budget;
    const Scene *scene = frame->scene;
    Mirrors *mirrors = frame->mirrors;
    if (budget->sky_texels == 0) {
        return;
    }
    bool remade = mirrors_fit(mirrors, budget->sky_texels, budget->probe_texels);
    int face_count = !remade && follows_on(mirrors, scene) ? 1 : CUBE_FACES;
    Frame side = *frame;
    for (int i = 0; i < face_count; i++) {
        mirrors->face = (mirrors->face + 1) % CUBE_FACES;
        draw_sky_face(&side, mirrors->face);
        if (budget->probe_texels > 0 && scene->lists->has_subject) {
            draw_probe_face(&side, mirrors->face);
        }
        // A software rasteriser would hold every face's triangles at once, and set the game's peak of memory.
        if (face_count > 1) {
            glFinish();
        }
    }
    mirrors->time_s = scene->time_s;
    mirrors->to_sun = scene->atmosphere.to_sun;
    mirrors->horizon = scene->atmosphere.horizon;
    mirrors->had_subject = scene->lists->has_subject;
    mirrors->subject_centre = scene->lists->subject_centre;
    cube_bind(UNIT_SKY, &mirrors->sky);
    cube_bind(UNIT_PROBE, &mirrors->probe);
    frame_upload_uniforms(frame, &frame->targets->lit);
}
