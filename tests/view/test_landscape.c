#include "art/gantry.h"
#include "render/scene_lists.h"
#include "support/check.h"
#include "support/render/canvas.h"
#include "view/place/landscape.h"

enum { WIDTH = 192, HEIGHT = 108 };

typedef struct {
    Canvas *canvas;
    Level *level;
    Landscape *landscape;
} Visit;

static int open_canvas(void **state) {
    *state = canvas_open(WIDTH, HEIGHT);
    return 0;
}

static int close_canvas(void **state) {
    canvas_close(*state);
    return 0;
}

static Visit arrive(Canvas *canvas, uint32_t seed, Theme theme) {
    Visit visit = {.canvas = canvas, .level = level_from_seed(seed, theme)};
    visit.landscape = landscape_create(visit.level);
    int slices = 1;
    while (!landscape_upload_some(visit.landscape, canvas->renderer, 100000)) {
        slices++;
    }
    assert_true(slices > 1);
    return visit;
}

static void leave(Visit visit) {
    landscape_free(visit.landscape);
    level_free(visit.level);
}

// As a chase camera would.
static void look(Visit visit, float distance_m, Quality quality, float race_s) {
    RoadSample sample = road_at(&visit.level->road, distance_m);
    Scene *scene = &visit.canvas->scene;
    scene_clear(scene);
    scene->camera = (Camera){v3_along(sample.centre, sample.axes.up, 2.5f), sample.axes.forward, v3(0, 0, 1),
                             glm_rad(60)};
    landscape_draw(visit.landscape, scene, quality, WEATHER_DRY, race_s);
    canvas_draw(visit.canvas, quality);
}

static const Viewport road_ahead = {0, HEIGHT * 2 / 3, WIDTH, HEIGHT / 3};

static void check_lap(Visit visit, Preset preset, int usual_triangles) {
    enum { PLACES = 6 };
    int triangles = 0;
    for (int place = 0; place < PLACES; place++) {
        look(visit, place * visit.level->road.length_m / PLACES, (Quality){preset, 1u << EFFECT_SHADOWS},
             10 + place);
        RenderStats stats = renderer_stats(visit.canvas->renderer);
        assert_between(stats.triangles, usual_triangles / 5.0, 1.6 * usual_triangles);
        assert_between(stats.draw_calls, 30, 350);
        assert_between(canvas_brightness(visit.canvas, road_ahead), 25, 170);
        triangles += stats.triangles;
    }
    assert_between(triangles, 0, PLACES * usual_triangles);
}

TEST(every_view_is_readable_and_within_its_budget) {
    // Seed 42 has one of the thickest forests.
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Visit visit = arrive(*state, 42, theme);
        check_lap(visit, PRESET_LOW, 55000);
        check_lap(visit, PRESET_HIGH, 200000);
        leave(visit);
    }
}

TEST(real_lanterns_light_the_grid_red_and_then_green) {
    Visit visit = arrive(*state, 4, THEME_NIGHT);
    look(visit, -50, (Quality){.preset = PRESET_LOW}, -2.9f);
    vec3s waiting = canvas_colour(visit.canvas, road_ahead);
    look(visit, -50, (Quality){.preset = PRESET_LOW}, 0.1f);
    vec3s going = canvas_colour(visit.canvas, road_ahead);
    assert_between(waiting.r - waiting.g, 10, 255);
    assert_between(going.g - going.r, 10, 255);

    const struct SceneLists *lists = visit.canvas->scene.lists;
    int lanterns = 0;
    for (int i = 0; i < lists->light_count; i++) {
        lanterns += lists->lights[i].halo_m > 0 && lists->lights[i].range_m > 0;
    }
    assert_between(lanterns, 200, landscape_light_count(visit.landscape));
    leave(visit);
}

TEST(the_start_lights_count_down_in_every_theme) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Visit visit = arrive(*state, 4, theme);
        const Gate *gate = &visit.level->gates[0];
        vec3s lamp = glms_vec3_add(gate->centre, axes_to_world(gate->axes, gantry_lamp_position(0)));
        look(visit, -9, (Quality){.preset = PRESET_LOW}, -2.9f);
        vec3s waiting = canvas_colour(visit.canvas, canvas_spot(visit.canvas, lamp));
        look(visit, -9, (Quality){.preset = PRESET_LOW}, 0.1f);
        vec3s going = canvas_colour(visit.canvas, canvas_spot(visit.canvas, lamp));
        assert_between(waiting.r - waiting.g, 50, 255);
        assert_between(going.g - going.r, 50, 255);
        leave(visit);
    }
}

TEST(a_seed_always_looks_the_same) {
    uint64_t hashes[2];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        Visit visit = arrive(*state, 5, THEME_CAMPUS);
        look(visit, 300, (Quality){.preset = PRESET_HIGH}, 12);
        hashes[i] = canvas_hash(visit.canvas);
        leave(visit);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_is_readable_and_within_its_budget),
        cmocka_unit_test(real_lanterns_light_the_grid_red_and_then_green),
        cmocka_unit_test(the_start_lights_count_down_in_every_theme),
        cmocka_unit_test(a_seed_always_looks_the_same),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
