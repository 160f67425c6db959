#include "art/car_body.h"

#include "art/car_number.h"
#include "art/car_stencil.h"
#include "art/car_thruster.h"
#include "art/car_wheel.h"
#include "core/embedded.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Arena arena;
    CarDesign *design;
    Chassis chassis;
    vec3s size;
} Model;

// Every body in assets/bodies, with the dimensions of the car of the same name.
static void for_each_model(void (*check)(Model *model)) {
    int found = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        char name[32];
        if (sscanf(file->name, "assets/bodies/%31[^.]", name) != 1) {
            continue;
        }
        char path[64];
        snprintf(path, sizeof path, "assets/cars/%s.json", name);
        JsonReader reader = json_open_asset(path);
        const cJSON *car = reader.root;
        Model model = {.chassis = {json_float(&reader, car, "wheelbase_m", 0, 9),
                                   json_float(&reader, car, "axle_width_m", 0, 9),
                                   json_float(&reader, car, "wheel_radius_m", 0, 9)},
                       .size = v3(json_float(&reader, car, "length_m", 0, 9),
                                  json_float(&reader, car, "width_m", 0, 9),
                                  json_float(&reader, car, "height_m", 0, 9))};
        json_close_asset(&reader);
        model.design = car_design_load(name, &model.arena);
        check(&model);
        arena_free(&model.arena);
        found++;
    }
    assert_true(found >= 2);
}

static CarBody body_of(Model *model, Detail detail) {
    return car_body_build(model->design, model->chassis, detail, &model->arena);
}

static vec3s corner_of(const Mesh *mesh, int index) {
    return mesh->vertices[mesh->indices[index]].position;
}

static vec3s facing_of(const Mesh *mesh, int first_index) {
    vec3s first = corner_of(mesh, first_index);
    return glms_vec3_cross(glms_vec3_sub(corner_of(mesh, first_index + 1), first),
                           glms_vec3_sub(corner_of(mesh, first_index + 2), first));
}

// The part of a mesh's area whose faces wind against their own normals, which would show as holes.
static float inside_out_share(const Mesh *mesh) {
    float wrong = 0;
    float total = 1e-6f;
    for (int i = 0; i < mesh->index_count; i += 3) {
        vec3s facing = facing_of(mesh, i);
        vec3s normal = mesh->vertices[mesh->indices[i]].normal;
        assert_near(glms_vec3_norm(normal), 1, 1e-3);
        total += glms_vec3_norm(facing);
        wrong += glms_vec3_dot(facing, normal) < 0 ? glms_vec3_norm(facing) : 0;
    }
    return wrong / total;
}

static void check_size(Model *model) {
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        Mesh paint = body_of(model, detail).layers[LAYER_PAINT];
        vec3s low = v3(9, 9, 9);
        vec3s high = v3(-9, -9, -9);
        for (int i = 0; i < paint.index_count; i++) {
            low = glms_vec3_minv(low, corner_of(&paint, i));
            high = glms_vec3_maxv(high, corner_of(&paint, i));
        }
        assert_near(high.x, model->size.x / 2, 0.08);
        assert_near(low.x, -model->size.x / 2, 0.08);
        assert_near(high.y, model->size.y / 2, 0.08);
        assert_near(low.y, -high.y, 1e-4);
        assert_near(high.z, model->size.z, 0.08);
        assert_between(low.z - (model->design->hovers ? 0.25 : 0), 0.1, 0.25);
    }
}

TEST(a_body_fills_the_box_that_collides) {
    for_each_model(check_size);
}

static void check_triangles(Model *model) {
    static const int budgets[DETAIL_COUNT] = {9000, 3200, 1400};
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        CarBody body = body_of(model, detail);
        bool hovers = model->design->hovers;
        Mesh wheel = hovers ? car_thruster_build(&model->design->thruster, detail, &model->arena)
                            : car_wheel_build(&model->design->wheel, model->chassis.wheel_radius_m, detail,
                                              &model->arena);
        assert_between(inside_out_share(&wheel), 0, 0);
        int triangles = (hovers ? 2 : 4) * wheel.index_count / 3;
        for (int layer = 0; layer < LAYER_COUNT; layer++) {
            assert_between(inside_out_share(&body.layers[layer]), 0, 0.002);
            triangles += body.layers[layer].index_count / 3;
        }
        assert_between(triangles, 300, budgets[detail]);
        assert_true(body.layers[LAYER_TAIL_LAMPS].index_count > 0);
    }
}

TEST(every_detail_is_sound_within_its_budget_and_has_tail_lamps) {
    for_each_model(check_triangles);
}

static void check_arches(Model *model) {
    if (model->design->hovers) {
        return;
    }
    Mesh skin = body_of(model, DETAIL_NEAR).skins[SHELL_BODY];
    float radius = model->chassis.wheel_radius_m;
    float tyre_inner_y = (model->chassis.axle_width_m - model->design->wheel.width_m) / 2;
    for (int i = 0; i < 64; i++) {
        vec2s hub = v2((i % 2 ? 0.5f : -0.5f) * model->chassis.wheelbase_m, radius);
        assert_between(stencil_reach_m(&skin, v2(hub.x + radius * cosf(i), hub.y + radius * sinf(i))), 0,
                       tyre_inner_y);
    }
    assert_between(stencil_reach_m(&skin, v2(0, 0.5f)), tyre_inner_y, model->size.y / 2);
}

TEST(the_arches_are_cut_clear_of_the_tyres) {
    for_each_model(check_arches);
}

// The area that shows on the left door, or with a negative `side` on the right one, and where its middle is.
static vec2s door_ink(const Mesh *mesh, float side) {
    vec2s ink = {0};
    for (int i = 0; i < mesh->index_count; i += 3) {
        if (corner_of(mesh, i).y * side > 0.7f) {
            float area = facing_of(mesh, i).y * side / 2;
            ink.x += area;
            ink.y += area * (corner_of(mesh, i).x + corner_of(mesh, i + 1).x + corner_of(mesh, i + 2).x) / 3;
        }
    }
    return v2(ink.x, ink.y / ink.x);
}

static void check_numbers(Model *model) {
    CarBody body = body_of(model, DETAIL_NEAR);
    const Shell *shells = model->design->shells;
    float centre_x =
        shells[shells[SHELL_BODY].number_count > 0 ? SHELL_BODY : SHELL_NACELLE].numbers[0].centre.x;
    for (int number = 1; number <= 32; number++) {
        Mesh mesh = car_number_build(model->design, &body, number, &model->arena);
        vec2s left = door_ink(&mesh, 1);
        vec2s right = door_ink(&mesh, -1);
        assert_between(left.x, 0.005, 0.1);
        assert_near(right.x, left.x, 1e-4);
        // What is nearer the nose on one door is nearer the tail on the other.
        assert_near(left.y - centre_x, centre_x - right.y, 1e-3);
    }
}

TEST(a_number_reads_the_same_on_both_doors) {
    for_each_model(check_numbers);
}

TEST(stripes_stand_out_on_any_paint) {
    for (uint32_t i = 0; i < 4096; i++) {
        Colour paint = {(i & 15) * 17, (i >> 4 & 15) * 17, (i >> 8) * 17, 255};
        Colour stripe = car_stripe_colour(paint);
        float contrast =
            0.30f * (paint.r - stripe.r) + 0.59f * (paint.g - stripe.g) + 0.11f * (paint.b - stripe.b);
        assert_between(fabsf(contrast), 75, 255);
    }
}

// The message for the hatch's body with the first `from` in its text changed to `to`.
static Error fault_after(const char *from, const char *to) {
    Arena arena = {0};
    const char *text = embedded_file("assets/bodies/vixen.json")->data;
    const char *found = strstr(text, from);
    assert_non_null(found);
    size_t room = strlen(text) + strlen(to) + 1;
    char *changed = ARENA_ARRAY(&arena, char, room);
    int size = snprintf(changed, room, "%.*s%s%s", (int)(found - text), text, to, found + strlen(from));
    JsonReader reader = json_open("body", changed, (size_t)size, 1);
    car_design_read(&reader, &arena);
    Error error;
    assert_false(json_close(&reader, &error));
    arena_free(&arena);
    return error;
}

TEST(a_faulty_design_is_named) {
    static const char *const cases[][3] = {
        {"\"points\": [", "\"points\": [[0, 0], ", "\"points\" must be a list of 10 to 10"},
        {"\"creases\": [", "\"creases\": [15, ", "from 0 to 8"},
        {"\"outline\": [", "\"outline\": [[0, 0.3], ", "must be convex"},
        {"\"finish\": \"cavity\"", "\"finish\": \"velvet\"", "\"finish\" must be paint"},
        {"\"sections\"", "\"slices\"", "\"sections\" must be a list"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = fault_after(cases[i][0], cases[i][1]);
        assert_non_null(strstr(error.message, cases[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_fills_the_box_that_collides),
        cmocka_unit_test(every_detail_is_sound_within_its_budget_and_has_tail_lamps),
        cmocka_unit_test(the_arches_are_cut_clear_of_the_tyres),
        cmocka_unit_test(a_number_reads_the_same_on_both_doors),
        cmocka_unit_test(stripes_stand_out_on_any_paint),
        cmocka_unit_test(a_faulty_design_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
