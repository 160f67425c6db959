#include "art/car_wreck.h"

#include "art/builder.h"
#include "art/car_body.h"

static const float sill_share = 0.27f, roof_share = 0.8f, flank_share = 0.42f, door_share = 0.3f;
static const Colour soot = {30, 27, 26, 255};
enum { HULK = WRECK_PANELS, SCORCHED_TINT = 150 };

// The roof, then three rows from the nose to the tail, each of a left side, a middle and a right side. The
// sills, and the pillars and the floor between the doors, stay.
static int piece_at(vec3s point, Chassis chassis, float height_m) {
    int row = (point.x < door_share * chassis.wheelbase_m) + (point.x < -door_share * chassis.wheelbase_m);
    float flank_m = flank_share * chassis.axle_width_m;
    int column = (point.y < flank_m) + (point.y < -flank_m);
    if (point.z > roof_share * height_m) {
        return 0;
    }
    return point.z < sill_share * height_m || (row == 1 && column == 1) ? HULK : 1 + 3 * row + column;
}

static void add_face(Builder *builder, const Vertex corners[3]) {
    int indices[3];
    for (int i = 0; i < 3; i++) {
        indices[i] = builder_vertex(builder, corners[i].position, corners[i].normal);
        builder->mesh.vertices[indices[i]] = corners[i];
    }
    builder_face(builder, indices[0], indices[1], indices[2]);
}

static Vertex sooty(Vertex vertex, uint8_t tint) {
    return (Vertex){vertex.position, vertex.normal, .colour = soot, .gloss = 30, .tint = tint};
}

// A skin has only an outside until it is torn off.
static void add_sheet(Builder *builder, const Vertex corners[3], bool burnt) {
    Vertex front[3], back[3];
    for (int i = 0; i < 3; i++) {
        front[i] = burnt ? sooty(corners[i], SCORCHED_TINT) : corners[i];
        back[2 - i] = sooty(corners[i], 0);
        back[2 - i].normal = glms_vec3_negate(corners[i].normal);
    }
    add_face(builder, front);
    add_face(builder, back);
}

static WreckPanel centred(Mesh mesh) {
    vec3s middle = {0}, outwards = v3(0, 0, 1e-3f);
    for (const Vertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++) {
        middle = v3_along(middle, vertex->position, 1.0f / mesh.vertex_count);
    }
    for (int front = 0; front < mesh.vertex_count; front += 6) {
        const Vertex *corner = &mesh.vertices[front];
        outwards =
            glms_vec3_add(outwards, glms_vec3_cross(glms_vec3_sub(corner[1].position, corner->position),
                                                    glms_vec3_sub(corner[2].position, corner->position)));
    }
    versors orientation = glms_quat_from_vecs(v3(0, 0, 1), glms_vec3_normalize(outwards));
    Axes axes = axes_of(orientation);
    for (Vertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++) {
        vertex->position = axes_to_local(axes, glms_vec3_sub(vertex->position, middle));
        vertex->normal = axes_to_local(axes, vertex->normal);
    }
    return (WreckPanel){mesh, {orientation, middle}};
}

CarWreck car_wreck_build(const CarDesign *design, Chassis chassis, float height_m, Arena *arena) {
    CarBody body = car_body_build(design, chassis, DETAIL_MIDDLE, arena);
    Builder pieces[WRECK_PANELS + 1];
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        pieces[i] = builder_start(arena);
    }
    const Layer kept[] = {LAYER_PAINT, LAYER_TRIM};
    for (const Layer *layer = kept; layer < kept + COUNT_OF(kept); layer++) {
        const Mesh *mesh = &body.layers[*layer];
        for (const uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count; index += 3) {
            const Vertex corners[] = {mesh->vertices[index[0]], mesh->vertices[index[1]],
                                      mesh->vertices[index[2]]};
            vec3s middle = glms_vec3_lerp(glms_vec3_center(corners[0].position, corners[1].position),
                                          corners[2].position, 1.0f / 3);
            int piece = piece_at(middle, chassis, height_m);
            piece = *layer == LAYER_TRIM && piece != 0 ? HULK : piece;
            add_sheet(&pieces[piece], corners, piece == HULK);
        }
    }
    Builder *hulk = &pieces[HULK];
    hulk->brush = (Brush){.colour = soot};
    builder_box(hulk, v3(0, 0, sill_share * height_m),
                v3(1.4f * chassis.wheelbase_m, 0.8f * chassis.axle_width_m, 0.2f));
    builder_box(hulk, v3(chassis.wheelbase_m / 2, 0, 0.4f * height_m), v3(0.8f, 0.7f, 0.35f));
    CarWreck wreck = {.hulk = hulk->mesh};
    for (int i = 0; i < WRECK_PANELS; i++) {
        wreck.panels[i] = centred(pieces[i].mesh);
    }
    return wreck;
}
