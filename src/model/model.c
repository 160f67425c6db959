#include "model/model.h"

#include "core/text.h"

#include <sodium.h>

// Room for rounding, in lengths that should be 1 and round the bounds.
static const float slack = 0.01f;

void model_hash_print(ModelHash hash, char text[MODEL_HASH_TEXT_SIZE]) {
    sodium_bin2hex(text, MODEL_HASH_TEXT_SIZE, hash.bytes, sizeof hash.bytes);
}

bool model_hash_parse(const char *text, ModelHash *hash) {
    size_t size = 0;
    return sodium_hex2bin(hash->bytes, sizeof hash->bytes, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == sizeof hash->bytes;
}

ModelHash model_hash_of(const void *bytes, size_t size) {
    const size_t first = offsetof(ModelHeader, hash) + sizeof(ModelHash);
    ModelHash hash;
    if (sodium_init() < 0) {
        fatal("libsodium cannot start");
    }
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const uint8_t *)bytes + first, size - first, NULL, 0);
    return hash;
}

// Here and below, what is not a number fails the comparison.
static bool is_within(vec3s point, vec3s low, vec3s high) {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y &&
           point.z >= low.z && point.z <= high.z;
}

static bool is_near(vec3s point, float reach) {
    return is_within(point, v3(-reach, -reach, -reach), v3(reach, reach, reach));
}

static bool is_clean_name(const char name[MODEL_NAME_SIZE]) {
    char clean[MODEL_NAME_SIZE];
    if (!name[0] || name[MODEL_NAME_SIZE - 1]) {
        return false;
    }
    text_copy(clean, sizeof clean, name);
    return strcmp(clean, name) == 0;
}

static bool check_header(const ModelHeader *header, size_t size, Error *error) {
    if (size < offsetof(ModelHeader, hash) || memcmp(header->magic, MODEL_MAGIC, sizeof header->magic) != 0) {
        return error_set(error, "it is not a compiled model; nightshift-compile makes those");
    }
    if (header->version > MODEL_VERSION) {
        return error_set(error, "it is version %u, from a newer Nightshift; this one reads version %d",
                         header->version, MODEL_VERSION);
    }
    if (size < sizeof *header || size < header->size) {
        return error_set(error, "it is cut short");
    }
    bool sound = header->version > 0 && size == header->size && size <= MODEL_MAX_BYTES &&
                 header->kind < MODEL_KIND_COUNT && is_clean_name(header->name) &&
                 model_hash_is_set(header->hash) && is_near(header->low, MODEL_FURTHEST_M) &&
                 is_near(header->high, MODEL_FURTHEST_M) && is_within(header->low, header->low, header->high);
    for (const ModelWheel *wheel = header->wheels; wheel < header->wheels + MODEL_WHEELS; wheel++) {
        sound = sound && is_near(wheel->hub, MODEL_FURTHEST_M) && wheel->radius_m >= 0 &&
                wheel->radius_m <= MODEL_FURTHEST_M;
    }
    return sound || error_set(error, "its header is damaged");
}

// A walk through the file's arrays. As none may overlap another, the work is bounded by the file's size.
typedef struct {
    Model *model;
    size_t at;
    vec3s low, high;
    uint32_t drawn_indices, solid_indices;
} Walk;

// Null if it is out of place or too long.
static const void *take(Walk *walk, ModelSpan span, size_t item_size, uint32_t most) {
    size_t size = walk->model->file.size;
    if (span.count > most || span.offset % 4 != 0 || span.offset < walk->at || span.offset > size ||
        span.count > (size - span.offset) / item_size) {
        return NULL;
    }
    walk->at = span.offset + span.count * item_size;
    return model_array(walk->model, span);
}

static bool take_triangles(Walk *walk, ModelSpan span, uint32_t vertex_count, uint32_t *total) {
    const uint32_t *indices = take(walk, span, sizeof *indices, 3 * MODEL_MAX_TRIANGLES - *total);
    if (!indices || span.count % 3 != 0) {
        return false;
    }
    *total += span.count;
    bool sound = true;
    for (uint32_t i = 0; i < span.count; i++) {
        sound &= indices[i] < vertex_count;
    }
    return sound;
}

static bool check_spawn(const Walk *walk, const ModelSpawn *spawn) {
    return is_within(spawn->position, walk->low, walk->high) &&
           fabsf(glms_vec2_norm2(spawn->facing) - 1) <= slack;
}

static bool check_skin(Walk *walk, const ModelSkin *skin) {
    return skin->width <= MODEL_MAX_SKIN_SIDE && skin->height <= MODEL_MAX_SKIN_SIDE &&
           skin->texels.count > 0 && skin->texels.count == skin->width * skin->height &&
           take(walk, skin->texels, sizeof(Colour), UINT32_MAX);
}

static bool check_vertex(const Walk *walk, const Vertex *vertex, vec3s origin) {
    return is_within(glms_vec3_add(vertex->position, origin), walk->low, walk->high) &&
           fabsf(glms_vec3_norm2(vertex->normal) - 1) <= slack && fabsf(vertex->uv.x) <= MODEL_FURTHEST_UV &&
           fabsf(vertex->uv.y) <= MODEL_FURTHEST_UV && vertex->texture == TEXTURE_NONE;
}

static bool check_chunk(Walk *walk, const ModelChunk *chunk) {
    const ModelHeader *header = walk->model->header;
    const Vertex *vertices = take(walk, chunk->vertices, sizeof *vertices, chunk->indices.count);
    bool is_wheel = chunk->wheel != MODEL_NONE;
    if (!vertices || chunk->indices.count == 0 || chunk->skin < MODEL_NONE ||
        chunk->skin >= (int32_t)header->skins.count || chunk->frequency >= MODEL_FREQUENCIES ||
        chunk->finish >= MODEL_FINISH_COUNT ||
        (is_wheel && ((uint32_t)chunk->wheel >= MODEL_WHEELS || header->kind != MODEL_CAR))) {
        return false;
    }
    vec3s origin = is_wheel ? header->wheels[chunk->wheel].hub : v3(0, 0, 0);
    for (uint32_t i = 0; i < chunk->vertices.count; i++) {
        if (!check_vertex(walk, &vertices[i], origin)) {
            return false;
        }
    }
    return take_triangles(walk, chunk->indices, chunk->vertices.count, &walk->drawn_indices);
}

static bool check_solid(Walk *walk, const ModelSolid *solid) {
    const vec3s *points = take(walk, solid->points, sizeof *points, solid->indices.count);
    if (!points) {
        return false;
    }
    for (uint32_t i = 0; i < solid->points.count; i++) {
        if (!is_within(points[i], walk->low, walk->high)) {
            return false;
        }
    }
    return take_triangles(walk, solid->indices, solid->points.count, &walk->solid_indices);
}

static bool check_arrays(Model *model, Error *error) {
    const ModelHeader *header = model->header;
    Walk walk = {.model = model,
                 .at = sizeof *header,
                 .low = glms_vec3_subs(header->low, slack),
                 .high = glms_vec3_adds(header->high, slack)};
    model->spawns = take(&walk, header->spawns, sizeof(ModelSpawn), MODEL_MAX_SPAWNS);
    model->skins = take(&walk, header->skins, sizeof(ModelSkin), MODEL_MAX_SKINS);
    model->chunks = take(&walk, header->chunks, sizeof(ModelChunk), MODEL_MAX_CHUNKS);
    if (!model->spawns || !model->skins || !model->chunks || header->chunks.count == 0) {
        return error_set(error, "its lists are damaged");
    }
    for (uint32_t i = 0; i < header->spawns.count; i++) {
        if (!check_spawn(&walk, &model->spawns[i])) {
            return error_set(error, "spawn point %u is damaged", i + 1);
        }
    }
    for (uint32_t i = 0; i < header->skins.count; i++) {
        if (!check_skin(&walk, &model->skins[i])) {
            return error_set(error, "texture %u is damaged", i + 1);
        }
    }
    for (uint32_t i = 0; i < header->chunks.count; i++) {
        if (!check_chunk(&walk, &model->chunks[i])) {
            return error_set(error, "chunk %u is damaged", i + 1);
        }
    }
    for (int i = 0; i < MODEL_FREQUENCIES; i++) {
        if (!check_solid(&walk, &header->solids[i])) {
            return error_set(error, "its collision data is damaged");
        }
    }
    return header->kind != MODEL_ARENA || (header->spawns.count > 0 && walk.solid_indices > 0) ||
           error_set(error, "it is an arena with nowhere to start");
}

bool model_view(const void *bytes, size_t size, Model *model, Error *error) {
    Model viewed = {.file = {bytes, size}, .header = bytes};
    bool sound = check_header(viewed.header, size, error) && check_arrays(&viewed, error);
    *model = sound ? viewed : (Model){0};
    return sound;
}

bool model_reopen(const char *path, Model *model, Error *error) {
    FileMap file;
    *model = (Model){0};
    if (!file_map(path, MODEL_MAX_BYTES, &file, error)) {
        return false;
    }
    if (model_view(file.bytes, file.size, model, error)) {
        return true;
    }
    file_unmap(file);
    error_within(error, path);
    return false;
}

bool model_open(const char *path, Model *model, Error *error) {
    if (!model_reopen(path, model, error)) {
        return false;
    }
    if (model_hash_equal(model->header->hash, model_hash_of(model->file.bytes, model->file.size))) {
        return true;
    }
    model_close(model);
    return error_set(error, "%s: it is damaged: its contents do not match its hash", path);
}

void model_close(Model *model) {
    file_unmap(model->file);
    *model = (Model){0};
}

bool model_peek(const char *path, ModelHeader *header, Error *error) {
    FileMap file;
    if (!file_map(path, MODEL_MAX_BYTES, &file, error)) {
        return false;
    }
    bool sound = check_header(file.bytes, file.size, error) || error_within(error, path);
    if (sound) {
        memcpy(header, file.bytes, sizeof *header);
    }
    file_unmap(file);
    return sound;
}

Mesh model_mesh(const Model *model, const ModelChunk *chunk) {
    return (Mesh){(Vertex *)model_array(model, chunk->vertices),
                  (uint32_t *)model_array(model, chunk->indices), (int)chunk->vertices.count,
                  (int)chunk->indices.count};
}
