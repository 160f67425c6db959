#include "compiler/compiler.h"
#include "core/random.h"
#include "level/frequency.h"
#include "physics/physics.h"
#include "support/disk.h"
#include "support/hills.h"

static Model compiled(CompileDesc desc, Arena *arena) {
    FileBytes bytes;
    Error error;
    if (!compile_model(&desc, arena, &bytes, &error)) {
        fail_msg("%s", error.message);
    }
    Model model;
    assert_true(model_view(bytes.data, bytes.size, &model, &error));
    return model;
}

static void assert_at(vec3s point, vec3s expected) {
    assert_near(glms_vec3_distance(point, expected), 0, 1e-4);
}

TEST(a_gltf_keeps_its_places_frequencies_and_embedded_texture) {
    Arena arena = {0};
    Model model = compiled((CompileDesc){.path = FIXTURES "/deck.gltf", .scale = 2}, &arena);
    assert_at(model.header->high, v3(10, 10, 8));
    assert_at(model.spawns[0].position, v3(6, 6, 0));
    assert_at(model.spawns[1].position, v3(-6, -6, 0));
    assert_int_equal(model.chunks[0].frequency, FREQUENCY_WHITE); // "Weathered" is not red
    assert_int_equal(model.chunks[1].frequency, FREQUENCY_PURPLE);
    const Colour texels[] = {{255, 0, 0, 64}, {0, 0, 255, 128}};
    assert_memory_equal(model_array(&model, model.skins[0].texels), texels, sizeof texels);
    Mesh floor = model_mesh(&model, &model.chunks[0]), roof = model_mesh(&model, &model.chunks[1]);
    assert_int_equal(floor.vertices->gloss, 255);
    assert_near(floor.vertices->uv.y, floor.vertices->position.y > 0 ? 0 : 1, 1e-6);
    // The roof is mirrored, and must still face up.
    vec3s a = roof.vertices[roof.indices[0]].position, b = roof.vertices[roof.indices[1]].position,
          c = roof.vertices[roof.indices[2]].position;
    assert_true(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)).z > 0);
    arena_free(&arena);
}

TEST(a_car_has_its_wheels_paint_and_glass) {
    Arena arena = {0};
    Model model = compiled((CompileDesc){.path = FIXTURES "/crate.obj"}, &arena);
    assert_int_equal(model.header->kind, MODEL_CAR);
    assert_at(model.header->wheels[0].hub, v3(1.3f, 0.9f, 0.32f));
    assert_at(model.header->wheels[3].hub, v3(-1.3f, -0.9f, 0.32f));
    assert_near(model.header->wheels[0].radius_m, 0.32, 1e-5);
    assert_int_equal(model.header->chunks.count, 6);
    assert_int_equal(model.chunks[0].finish, MODEL_FINISH_PAINT);
    assert_int_equal(model.chunks[1].finish, MODEL_FINISH_GLASS);
    model = compiled((CompileDesc){.path = FIXTURES "/crate.obj", .up = AXIS_Z, .forward = AXIS_X}, &arena);
    assert_at(model.header->high, v3(1.02f, 1.35f, 2));
    arena_free(&arena);
}

static PhysicsWorld *physics_of(const Model *model, bool ordered) {
    const ModelSolid *solid = &model->header->solids[FREQUENCY_WHITE];
    PhysicsWorld *physics = physics_create();
    physics_add_masked(physics,
                       &(PhysicsMesh){model_array(model, solid->points), model_array(model, solid->indices),
                                      (int)solid->points.count, (int)solid->indices.count / 3, ordered},
                       PHYSICS_MEETS_ALL);
    return physics;
}

TEST(the_compiled_order_finds_what_bullets_own_tree_does) {
    char path[PATH_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "hills.obj", path, &(Error){0}) && hills_write(path, 71));
    Arena arena = {0};
    Model model = compiled((CompileDesc){.path = path}, &arena);
    assert_int_equal(model.header->solids[FREQUENCY_WHITE].indices.count, 6 * 71 * 70);
    assert_int_equal(model.header->solids[FREQUENCY_RED].indices.count, 6 * 71);
    PhysicsWorld *ordered = physics_of(&model, true), *built = physics_of(&model, false);
    Random random = random_stream(1, "rays");
    int hits = 0;
    for (int i = 0; i < 500; i++) {
        vec3s ends[2] = {v3(0, 0, 5), v3(0, 0, -5)};
        for (int k = 0; k < 4; k++) {
            ends[k / 2].raw[k % 2] = random_range(&random, -110, 110);
        }
        RayHit expected = physics_cast(built, ends[0], ends[1], 1),
               hit = physics_cast(ordered, ends[0], ends[1], 1);
        assert_int_equal(hit.found, expected.found);
        assert_at(hit.point, expected.point);
        hits += hit.found;
    }
    assert_between(hits, 400, 499);
    physics_free(ordered);
    physics_free(built);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gltf_keeps_its_places_frequencies_and_embedded_texture),
        cmocka_unit_test(a_car_has_its_wheels_paint_and_glass),
        AT_HOME(the_compiled_order_finds_what_bullets_own_tree_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
