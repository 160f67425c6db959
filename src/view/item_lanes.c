// A short cut: its lane, laid over the ground in slats, and its two gates.
#include "ui/painter.h"
#include "view/items.h"

#define SLAT_M 2.0f
#define SLAT_LIFT_M 0.07f
#define SEEN_M 260.0f
#define GATE_SEEN_M 600.0f
enum { MOST_SLATS = 256, ARROW_EVERY = 4, RIPPLES = 3 };

static Pose slat_pose(const Level *level, vec2s middle, vec2s along) {
    vec2s across = glms_vec2_scale(glms_vec2_normalize(v2(-along.y, along.x)), SHORT_CUT_HALF_WIDTH_M);
    vec3s back = short_cut_ground(level, glms_vec2_sub(middle, along));
    vec3s front = short_cut_ground(level, glms_vec2_add(middle, along));
    vec3s right = short_cut_ground(level, glms_vec2_sub(middle, across));
    vec3s left = short_cut_ground(level, glms_vec2_add(middle, across));
    vec3s forward = glms_vec3_sub(front, back);
    return (Pose){orientation_facing(forward, glms_vec3_cross(forward, glms_vec3_sub(left, right))),
                  v3(middle.x, middle.y, fmaxf(back.z + front.z, left.z + right.z) / 2 + SLAT_LIFT_M)};
}

static void draw_lane(const ItemModels *models, Scene *scene, const Level *level, const ShortCut *cut,
                      bool open) {
    float length_m =
        (glms_vec2_norm(short_cut_rate(cut, 0.25f)) + glms_vec2_norm(short_cut_rate(cut, 0.75f))) / 2;
    int slats = min_int((int)(length_m / SLAT_M), MOST_SLATS);
    for (int i = 0; i < slats; i++) {
        float place = (i + 0.5f) / slats;
        vec2s middle = short_cut_point(cut, place);
        vec2s along = glms_vec2_scale(short_cut_rate(cut, place), 0.5f / slats);
        if (glms_vec2_distance(middle, v3_xy(scene->camera.position)) > SEEN_M ||
            glms_vec2_norm(along) < 0.1f) {
            continue;
        }
        Instance slat = {slat_pose(level, middle, along), v3(2 * glms_vec2_norm(along), 1, 1),
                         item_colour(scene->taste, ITEM_PHASE), open ? 0.9f : 0.3f};
        // On the road there are only arrows, and only for one who can follow them.
        NavPoint near = nav_locate(level, slat.pose.position);
        bool away =
            fabsf(near.offset_m) > level->road.samples[near.cell].half_width_m + SHORT_CUT_HALF_WIDTH_M;
        if (away) {
            scene_add(scene, models->meshes[ITEM_ART_LANE_BED], &slat);
            slat.glow = open ? 2.4f : 1.2f;
            scene_add(scene, models->meshes[ITEM_ART_LANE_EDGES], &slat);
        }
        if (i % ARROW_EVERY == 0 && (away || open)) {
            float wave = scene->taste.steady ? 0 : sinf(0.25f * i - 7 * scene->time_s);
            slat.glow = open ? 2.2f + wave : 0.8f;
            scene_add(scene, models->meshes[ITEM_ART_LANE_ARROW], &slat);
        }
    }
}

static void draw_gate(const ItemModels *models, Scene *scene, Pose pose, bool open) {
    Colour colour = item_colour(scene->taste, ITEM_PHASE);
    Instance part = {.pose = pose, .tint = colour, .glow = 3};
    scene_add(scene, models->meshes[ITEM_ART_GATE_POSTS], &part);
    scene_add(scene, models->meshes[ITEM_ART_GATE_LIGHTS], &part);
    part.glow = 1.6f;
    part.tint = colour_faded(colour, open ? 0.3f : 1);
    scene_add(scene, models->meshes[ITEM_ART_GATE_SHEET], &part);
    for (int i = 0; i < RIPPLES && !scene->taste.steady; i++) {
        float risen = fmodf(0.35f * fabsf(scene->time_s) + (float)i / RIPPLES, 1);
        Instance ripple = {.pose = pose, .tint = colour_faded(part.tint, sinf(PI * risen)), .glow = 4};
        ripple.pose.position.z += risen * ITEM_GATE_HEIGHT_M;
        scene_add(scene, models->meshes[ITEM_ART_GATE_BAND], &ripple);
    }
    scene_add_light(scene, &(Light){.position = v3_along(pose.position, v3(0, 0, 1), ITEM_GATE_HEIGHT_M / 2),
                                    .range_m = 14,
                                    .colour = item_light(scene->taste, ITEM_PHASE, 3)});
}

void items_draw_short_cut(const ItemModels *models, Scene *scene, const Level *level, const ShortCut *cut,
                          bool open) {
    draw_lane(models, scene, level, cut, open);
    for (int i = 0; i < COUNT_OF(cut->gates); i++) {
        if (glms_vec2_distance(short_cut_point(cut, cut->gates[i]), v3_xy(scene->camera.position)) <
            GATE_SEEN_M) {
            draw_gate(models, scene, short_cut_gate(level, cut, i), open);
        }
    }
}
