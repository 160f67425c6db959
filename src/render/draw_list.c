#include "render/draw_list.h"

#include "render/targets.h"

// Light changes little across a triangle that is within either of these.
static const float fine_facet_m = 8, fine_facet_rad = 0.35f;

void draw_list_init(DrawList *list, const Meshes *meshes) {
    list->meshes = meshes;
    glGenBuffers(1, &list->buffer);
    glGenVertexArrays(1, &list->vertex_array);
    glBindVertexArray(list->vertex_array);
    for (GLuint location = ATTRIBUTE_INSTANCE_ORIENTATION; location < ATTRIBUTE_COUNT; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }
    glBindVertexArray(0);
}

void draw_list_free(DrawList *list) {
    glDeleteBuffers(1, &list->buffer);
    glDeleteVertexArrays(1, &list->vertex_array);
}

static WorldBox place_bounds(const GpuMesh *mesh, const Instance *instance) {
    Axes axes = axes_of(instance->pose.orientation);
    vec3s centre = axes_to_world(axes, glms_vec3_mul(mesh->bounds.centre, instance->scale));
    Axes reach = {glms_vec3_abs(axes.forward), glms_vec3_abs(axes.left), glms_vec3_abs(axes.up)};
    vec3s half_size = axes_to_world(reach, glms_vec3_mul(mesh->bounds.half_size, instance->scale));
    return (WorldBox){glms_vec3_add(centre, instance->pose.position),
                      glms_vec3_adds(half_size, mesh->sway_m)};
}

// One stable pass of a radix sort, by a byte of each item's key.
static void sort_by_byte(const uint16_t *keys, int shift, const uint16_t *from, uint16_t *to, int count) {
    int starts[257] = {0};
    for (int i = 0; i < count; i++) {
        starts[(keys[i] >> shift & 255) + 1]++;
    }
    for (int i = 1; i < COUNT_OF(starts); i++) {
        starts[i] += starts[i - 1];
    }
    for (int i = 0; i < count; i++) {
        to[starts[keys[from[i]] >> shift & 255]++] = from[i];
    }
}

void draw_list_set_scene(DrawList *list, const SceneLists *scene, vec3s eye, bool rehearsing) {
    list->scene = scene;
    list->rehearsing = rehearsing;
    list->eye = eye;
    uint16_t keys[SCENE_MAX_ITEMS];
    for (int i = 0; i < scene->item_count; i++) {
        const SceneItem *item = &scene->items[i];
        assert(item->mesh < MAX_MESHES);
        list->bounds[i] = place_bounds(&list->meshes->slots[item->mesh], &item->instance);
        // The root spends the key's precision close by, where the order of glass shows.
        float remoteness = sqrtf(glms_vec3_distance(list->bounds[i].centre, eye) / LENS_FAR_M);
        keys[i] = (uint16_t)(fminf(remoteness, 1) * UINT16_MAX);
        list->near_to_far[i] = (uint16_t)i;
    }
    sort_by_byte(keys, 0, list->near_to_far, list->chosen, scene->item_count);
    sort_by_byte(keys, 8, list->chosen, list->near_to_far, scene->item_count);
}

// Lamps count from further away, as they are what shows best in paint.
static bool looks_large(const DrawList *list, int index) {
    const SceneItem *item = &list->scene->items[index];
    WorldBox bounds = list->bounds[index];
    float least_rad = list->meshes->slots[item->mesh].glows ? 0.015f : 0.1f;
    return glms_vec3_max(bounds.half_size) >
           least_rad * glms_vec3_distance(bounds.centre, list->scene->subject_centre);
}

static bool takes_style(Selection selection, MeshStyle style) {
    bool sorted = style.material == MATERIAL_GLASS || style.material == MATERIAL_VEIL ||
                  style.material == MATERIAL_SKINNED_GLASS;
    bool opaque = !sorted && style.material != MATERIAL_DECAL;
    switch (selection) {
    case SELECT_GLASS:
        return sorted;
    case SELECT_DECALS:
        return style.material == MATERIAL_DECAL;
    case SELECT_CASTERS:
        return opaque && !style.no_shadow;
    case SELECT_SURROUNDINGS:
        return opaque && style.material != MATERIAL_CUTOUT;
    default:
        return opaque;
    }
}

static bool is_selected(const DrawList *list, int index, Selection selection) {
    const SceneItem *item = &list->scene->items[index];
    bool subject = item->mover == MOVER_SUBJECT;
    return takes_style(selection, list->meshes->slots[item->mesh].style) &&
           (selection != SELECT_SUBJECT || subject) &&
           (selection != SELECT_SURROUNDINGS || (!subject && looks_large(list, index)));
}

static GpuInstance pack_instance(const SceneItem *item) {
    const Instance *instance = &item->instance;
    return (GpuInstance){instance->pose.orientation,
                         instance->pose.position,
                         instance->glow,
                         instance->scale,
                         item->mover,
                         instance->tint};
}

static bool is_coarse(const DrawList *list, int index) {
    const SceneItem *item = &list->scene->items[index];
    float facet_m = list->meshes->slots[item->mesh].facet_m * glms_vec3_max(item->instance.scale);
    return facet_m > fine_facet_m &&
           facet_m > fine_facet_rad * world_box_distance_m(list->bounds[index], list->eye);
}

static void batch_by_mesh(DrawList *list, int count) {
    const SceneItem *items = list->scene->items;
    for (int i = 0; i < count; i++) {
        MeshId mesh = items[list->chosen[i]].mesh;
        if (!list->batch_of_mesh[mesh]) {
            list->batches[list->batch_count++] = (Batch){.mesh = mesh};
            list->batch_of_mesh[mesh] = list->batch_count;
        }
        list->batches[list->batch_of_mesh[mesh] - 1].count++;
    }
    int first = 0;
    for (int i = 0; i < list->batch_count; i++) {
        list->batches[i].first = first;
        first += list->batches[i].count;
        list->batches[i].count = 0;
    }
    for (int i = 0; i < count; i++) {
        const SceneItem *item = &items[list->chosen[i]];
        Batch *batch = &list->batches[list->batch_of_mesh[item->mesh] - 1];
        batch->coarse |= is_coarse(list, list->chosen[i]);
        list->instances[batch->first + batch->count++] = pack_instance(item);
    }
    for (int i = 0; i < list->batch_count; i++) {
        list->batch_of_mesh[list->batches[i].mesh] = 0;
    }
}

static void batch_far_to_near(DrawList *list, int count) {
    for (int i = 0; i < count; i++) {
        const SceneItem *item = &list->scene->items[list->chosen[count - 1 - i]];
        if (i == 0 || list->batches[list->batch_count - 1].mesh != item->mesh) {
            list->batches[list->batch_count++] = (Batch){.mesh = item->mesh, .first = i};
        }
        list->batches[list->batch_count - 1].count++;
        list->instances[i] = pack_instance(item);
    }
}

// Two batches, one of them coarse, of each material. They share an instance that has no size.
static void add_stand_ins(DrawList *list, Selection selection, int instance) {
    list->instances[instance] = (GpuInstance){0};
    bool added[MATERIAL_COUNT] = {0};
    for (MeshId id = 1; id < MAX_MESHES; id++) {
        const GpuMesh *mesh = &list->meshes->slots[id];
        if (mesh->index_count > 0 && !added[mesh->style.material] && takes_style(selection, mesh->style)) {
            added[mesh->style.material] = true;
            list->batches[list->batch_count++] = (Batch){id, instance, 1, .stand_in = true};
            list->batches[list->batch_count++] = (Batch){id, instance, 1, .stand_in = true, .coarse = true};
        }
    }
}

void draw_list_select(DrawList *list, Selection selection, const Volume *volume, float smallest_m) {
    int count = 0;
    bool by_eye = selection != SELECT_CASTERS && selection != SELECT_SURROUNDINGS;
    for (int i = 0; i < list->scene->item_count; i++) {
        uint16_t index = list->near_to_far[i];
        WorldBox bounds = list->bounds[index];
        const GpuMesh *mesh = &list->meshes->slots[list->scene->items[index].mesh];
        if (mesh->index_count > 0 && is_selected(list, index, selection) &&
            2 * glms_vec3_max(bounds.half_size) >= smallest_m && volume_touches(volume, bounds) &&
            !(by_eye && horizon_hides(&list->scene->horizon, bounds))) {
            list->chosen[count++] = index;
        }
    }
    list->batch_count = 0;
    if (selection == SELECT_GLASS) {
        batch_far_to_near(list, count);
    } else {
        batch_by_mesh(list, count);
    }
    if (list->rehearsing) {
        add_stand_ins(list, selection, count++);
    }
    glBindBuffer(GL_ARRAY_BUFFER, list->buffer);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof(GpuInstance), list->instances, GL_STREAM_DRAW);
}

bool draw_list_has(const DrawList *list, Material material) {
    for (int i = 0; i < list->batch_count; i++) {
        if (list->meshes->slots[list->batches[i].mesh].style.material == material) {
            return true;
        }
    }
    return false;
}

// GL 3.3 has no base instance, so the attributes are pointed at each batch in turn.
static void point_at_instances(int first) {
    size_t stride = sizeof(GpuInstance);
    size_t start = first * stride;
    attribute_source(ATTRIBUTE_INSTANCE_ORIENTATION, 4, GL_FLOAT, stride, start);
    attribute_source(ATTRIBUTE_INSTANCE_POSITION, 4, GL_FLOAT, stride,
                     start + offsetof(GpuInstance, position));
    attribute_source(ATTRIBUTE_INSTANCE_SCALE, 4, GL_FLOAT, stride, start + offsetof(GpuInstance, scale));
    attribute_source(ATTRIBUTE_INSTANCE_TINT, 4, GL_UNSIGNED_BYTE, stride,
                     start + offsetof(GpuInstance, tint));
}

Material draw_list_material(const DrawList *list, int batch) {
    return list->meshes->slots[list->batches[batch].mesh].style.material;
}

void draw_list_draw_batch(const DrawList *list, int index, RenderStats *stats) {
    const Batch *batch = &list->batches[index];
    const GpuMesh *mesh = &list->meshes->slots[batch->mesh];
    if (mesh->style.material == MATERIAL_CUTOUT) {
        glDisable(GL_CULL_FACE);
    }
    if (mesh->style.skin) {
        texture_bind(UNIT_SKIN, mesh->style.skin);
    }
    glBindVertexArray(list->vertex_array);
    mesh_bind(mesh);
    glBindBuffer(GL_ARRAY_BUFFER, list->buffer);
    point_at_instances(batch->first);
    glDrawElementsInstanced(GL_TRIANGLES, mesh->index_count, mesh->index_type, NULL, batch->count);
    if (!batch->stand_in) {
        stats->draw_calls++;
        stats->triangles += mesh->index_count / 3 * batch->count;
    }
}

void draw_list_draw(const DrawList *list, Material material, RenderStats *stats) {
    for (int i = 0; i < list->batch_count; i++) {
        if (draw_list_material(list, i) == material) {
            draw_list_draw_batch(list, i, stats);
        }
    }
}
