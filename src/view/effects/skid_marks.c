#include "view/effects/skid_marks.h"

#define HALF_WIDTH_M 0.15f
#define LIFT_M 0.015f
// A piece is as long as the way covered in this time, so that tight turns, which are slow, stay round.
#define PIECE_S 0.04f
#define SHORTEST_PIECE_M 0.3f
#define FAINTEST 0.03f
#define FIRST_SLIP 0.12f
#define FULL_SLIP 0.85f
#define WET_SHARE 0.45f
// At a detail of 1.
#define DISTANCE_M 130.0f
// The oldest share of the ring fades out.
#define FADING_SHARE 0.25f

typedef struct {
    vec3s tint;
    float roughness;
    float rolling; // the strength of the mark that a tyre leaves without slipping
    float width;
} SkidStyle;

static const SkidStyle styles[SURFACE_COUNT] = {
    [SURFACE_TARMAC] = {{{0.2f, 0.2f, 0.21f}}, 0, 0, 1},
    [SURFACE_KERB] = {{{0.3f, 0.3f, 0.31f}}, 0.15f, 0, 1},
    [SURFACE_GRAVEL] = {{{0.42f, 0.36f, 0.31f}}, 1, 0.24f, 1.45f},
    [SURFACE_GRASS] = {{{0.6f, 0.27f, 0.2f}}, 0.8f, 0.45f, 1.3f},
    [SURFACE_ROCK] = {{{0.45f, 0.45f, 0.46f}}, 0.5f, 0, 0.9f},
};
static const SkidStyle sand_style = {{{0.5f, 0.4f, 0.36f}}, 0.6f, 0.6f, 1.6f};

static void keep_piece(SkidMarks *marks, SkidTrail *trail) {
    if (trail->piece.ends[1].along_m > trail->piece.ends[0].along_m) {
        marks->ring[marks->next] = trail->piece;
        marks->next = (marks->next + 1) % SKID_RING_SIZE;
        marks->count = min_int(marks->count + 1, SKID_RING_SIZE);
    }
    trail->piece.ends[0] = trail->piece.ends[1];
}

static void close_trail(SkidMarks *marks, SkidTrail *trail) {
    if (trail->open) {
        trail->piece.ends[1].strength = 0;
        keep_piece(marks, trail);
        trail->open = false;
    }
}

void skid_marks_roll(SkidMarks *marks, int seat, int wheel, const Tread *tread, const Climate *climate) {
    SkidTrail *trail = &marks->trails[seat][wheel];
    const SkidStyle *style =
        climate->sandy && tread->surface == SURFACE_GRASS ? &sand_style : &styles[tread->surface];
    // The rear tyres run in the front ones' ruts.
    float strength =
        lerp(wheel_is_front(wheel) ? 0 : style->rolling, 1, ramp(FIRST_SLIP, FULL_SLIP, tread->slip));
    strength *= climate->raining && !tread_is_loose(tread) ? WET_SHARE : 1;
    if (!tread->touching || strength < FAINTEST) {
        close_trail(marks, trail);
        return;
    }
    SkidEnd *ends = trail->piece.ends;
    vec3s centre = v3_along(tread->position, tread->normal, LIFT_M);
    if (!trail->open) {
        trail->open = true;
        // Each tyre starts somewhere else in the pattern.
        ends[0] = (SkidEnd){.centre = centre, .along_m = 17.0f * (seat * WHEEL_COUNT + wheel)};
    }
    vec3s way = glms_vec3_sub(centre, ends[0].centre);
    float length_m = glms_vec3_norm(way);
    vec3s left = glms_vec3_scale_as(glms_vec3_cross(tread->normal, way), HALF_WIDTH_M * style->width);
    ends[1] = (SkidEnd){centre, strength, left, ends[0].along_m + length_m};
    if (ends[0].strength == 0) {
        ends[0].left = left;
    }
    trail->piece.tint = style->tint;
    trail->piece.roughness = style->roughness;
    if (length_m > fmaxf(PIECE_S * glms_vec3_norm(tread->velocity), SHORTEST_PIECE_M)) {
        keep_piece(marks, trail);
    }
}

void skid_marks_lift(SkidMarks *marks, int seat) {
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        close_trail(marks, &marks->trails[seat][wheel]);
    }
}

static void draw_piece(Scene *scene, Skid piece, float freshness, float distance_m) {
    const float longest_piece_m = 5;
    vec3s offset = glms_vec3_sub(piece.ends[0].centre, scene->camera.position);
    if (glms_vec3_norm2(offset) > square(distance_m) ||
        glms_vec3_dot(offset, scene->camera.forward) < -longest_piece_m) {
        return;
    }
    float share = freshness * ramp(distance_m, 0.6f * distance_m, glms_vec3_norm(offset));
    piece.ends[0].strength *= share;
    piece.ends[1].strength *= share;
    scene_add_skid(scene, &piece);
}

void skid_marks_draw(const SkidMarks *marks, Scene *scene, float detail) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            if (marks->trails[seat][wheel].open) {
                draw_piece(scene, marks->trails[seat][wheel].piece, 1, DISTANCE_M * detail);
            }
        }
    }
    // The newest first, as a full scene drops the rest.
    for (int age = 1; age <= marks->count; age++) {
        draw_piece(scene, marks->ring[wrap_int(marks->next - age, SKID_RING_SIZE)],
                   ramp(1, 1 - FADING_SHARE, (float)age / SKID_RING_SIZE), DISTANCE_M * detail);
    }
}
