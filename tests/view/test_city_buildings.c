#include "support/check.h"
#include "support/render/stage.h"

#include "render/scene_lists.h"
#include "view/place/city_buildings.h"
#include "view/place/city_culling.h"

TEST(culling_leaves_the_picture_and_its_shadows_as_they_were) {
    const Quality quality = {.preset = PRESET_MEDIUM};
    Shelf shelf = {0};
    const City *city = city_build(1, &shelf.arena);
    const CityBuildings *buildings = city_buildings_create(city, &(ThemeArt){.theme = THEME_CAMPUS}, &shelf);
    shelf_upload(&shelf, stage_empty(state)->renderer);
    int triangles[2] = {0};
    for (int i = 0; i < 4; i++) {
        Canvas *canvas = stage_empty(state);
        stage_daylight(canvas);
        const Street *street = &city->streets[i * city->street_count / 4];
        vec3s eye = v3_along(city_ground(city, street_point(city, street, 5, 0)), v3(0, 0, 1), i ? 2 : 25);
        vec2s way = glms_vec2_normalize(glms_vec2_sub(city->centre, v3_xy(eye)));
        canvas->scene.camera = (Camera){eye, v3(way.x, way.y, 0), v3(0, 0, 1), 1};
        city_buildings_draw(buildings, &canvas->scene, 1, 0);
        uint64_t hashes[2];
        for (int pass = 0; pass < 2; pass++) {
            canvas_draw(canvas, quality);
            hashes[pass] = canvas_hash(canvas);
            triangles[pass] += renderer_stats(canvas->renderer).triangles;
            canvas->scene.lists->horizon.occluder_count = 0;
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
    assert_between((double)triangles[0] / triangles[1], 0.05, 0.8);
    shelf_free(&shelf);
}

static void note_sighting(void *context, CitySighting sighting) {
    ((int *)context)[sighting.item] += 1 + sighting.hidden;
}

TEST(the_tree_finds_what_a_test_of_each_box_would) {
    enum { BOXES = 300 };
    const vec2s wall[] = {v2(20, -60), v2(30, -60), v2(30, 60), v2(20, 60)};
    Canvas *canvas = stage_empty(state);
    Scene *scene = &canvas->scene;
    scene_add_occluder(scene, (Occluder){wall, COUNT_OF(wall), 30});
    Random random = random_stream(1, "boxes");
    WorldBox boxes[BOXES];
    for (int i = 0; i < BOXES; i++) {
        float x = random_range(&random, -500, 500);
        boxes[i] = (WorldBox){v3(x, random_range(&random, -500, 500), 10), v3(9, 9, 10)};
    }
    int seen[BOXES] = {0};
    city_tree_walk(city_tree_build(boxes, BOXES, &canvas->arena), scene,
                   &(CityWalk){450, 200, note_sighting, seen});
    for (int i = 0; i < BOXES; i++) {
        bool hidden = scene_hides(scene, boxes[i]);
        bool within = world_box_distance_m(boxes[i], scene->camera.position) <= (hidden ? 200 : 450);
        assert_int_equal(seen[i], within ? 1 + hidden : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_leaves_the_picture_and_its_shadows_as_they_were),
        cmocka_unit_test(the_tree_finds_what_a_test_of_each_box_would),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
