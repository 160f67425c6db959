#include "view/vehicles/chasers.h"

#include "art/builder.h"
#include "sim/chaser.h"

#define FLASH_HZ 1.4f
#define STEADY_FLASH 0.55f
#define LENS_GLOW 7.0f
#define LAMP_RANGE_M 15.0f
#define LAMP_LIFT_M 0.9f // so that it lights the road, and not only the roof
#define LIGHTING_M 90.0f
#define HALO_M 0.75f
#define LENS_SIDE_M 0.31f
#define BAR_BACK_M 0.35f
// It is left out with the car, which fades as the camera comes near.
#define NEAREST_M 3.0f

static const uint32_t lens_colours[2] = {CHASER_RED, CHASER_BLUE};
static const vec3s lamp_colours[2] = {{{3.2f, 0.06f, 0.06f}}, {{0.1f, 0.5f, 4.5f}}};

LightBars light_bars_create(Renderer *renderer) {
    Arena arena = {0};
    Builder frame = builder_start(&arena), lens = builder_start(&arena);
    frame.brush = (Brush){colour_from_hex(0x1a1b20), .gloss = 120};
    builder_box(&frame, v3(0, 0, 0.03f), v3(0.3f, 1.22f, 0.04f));
    builder_box(&frame, v3(0, 0, 0.09f), v3(0.26f, 0.1f, 0.1f));
    for (int side = -1; side <= 1; side += 2) {
        builder_box(&frame, v3(0, side * 0.36f, -0.08f), v3(0.16f, 0.06f, 0.2f));
    }
    lens.brush = (Brush){colour_from_hex(0xffffff), .gloss = 200, .glow = 255, .tint = 255};
    lens.transform = transform_scale(lens.transform, v3(2, 1, 1));
    builder_cylinder(&lens, v3(0, -0.26f, 0), v3(0, 0.26f, 0), 0.06f, 0.06f, 10, SHADING_SMOOTH);
    const MeshStyle style = {MATERIAL_PLAIN, .no_shadow = true};
    LightBars bars = {renderer, renderer_add_mesh(renderer, &frame.mesh, style),
                      renderer_add_mesh(renderer, &lens.mesh, style)};
    arena_free(&arena);
    return bars;
}

void light_bars_free(LightBars *bars) {
    renderer_remove_mesh(bars->renderer, bars->frame);
    renderer_remove_mesh(bars->renderer, bars->lens);
}

float light_bar_flash(Taste taste, int side, float time_s) {
    return taste.steady ? STEADY_FLASH : smoothstep(-0.3f, 0.3f, sinf(TAU * FLASH_HZ * time_s + side * PI));
}

static void draw_bar(const LightBars *bars, Scene *scene, const CarSpec *spec, const Body *body) {
    Axes axes = axes_of(body->orientation);
    vec3s foot = glms_vec3_add(
        body->position, axes_to_world(axes, v3(-BAR_BACK_M, 0, spec->height_m - spec->centre_height_m)));
    float distance_m = glms_vec3_distance(foot, scene->camera.position);
    bool shows = distance_m > NEAREST_M;
    scene_begin_mover(scene, (Mover){body->position, body->velocity, false});
    if (shows) {
        scene_add(scene, bars->frame, &(Instance){.pose = {body->orientation, foot}});
    }
    for (int side = 0; side < 2; side++) {
        // All flash together, or a pack would flicker many times as fast.
        float flash = light_bar_flash(scene->taste, side, scene->time_s);
        vec3s at = glms_vec3_add(foot, axes_to_world(axes, v3(0, (1 - 2 * side) * LENS_SIDE_M, 0.1f)));
        vec3s colour = glms_vec3_scale(lamp_colours[side], flash);
        if (shows) {
            scene_add(scene, bars->lens,
                      &(Instance){{body->orientation, at},
                                  .tint = colour_from_hex(lens_colours[side]),
                                  .glow = LENS_GLOW * flash});
            scene_add_light(scene, &(Light){v3_along(at, axes.up, 0.1f), .colour = colour, .halo_m = HALO_M});
        }
        if (distance_m < LIGHTING_M && flash > 0) {
            float share = ramp(LIGHTING_M, LIGHTING_M / 2, distance_m);
            scene_add_light(scene, &(Light){v3_along(at, axes.up, LAMP_LIFT_M), LAMP_RANGE_M,
                                            .colour = glms_vec3_scale(colour, share)});
        }
    }
    scene_end_mover(scene);
}

void light_bars_draw(const LightBars *bars, Scene *scene, const World *world, const WorldState *shown) {
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (chaser_is_out(&shown->entities[i])) {
            draw_bar(bars, scene, &world->chaser_spec, &shown->entities[i].body);
        }
    }
}
