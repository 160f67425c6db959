#include "compiler/source.h"

#include <stdlib.h>

enum { CHUNK_MOST_FACES = 8192, CHUNK_FEWEST_FACES = 12, DEEPEST = 32 };
// What may be seen through is sorted by the chunk, so its chunks are no wider than this, or than this share
// of a large arena.
static const float clear_chunk_m = 10, clear_chunk_share = 1.0f / 12;

typedef struct {
    Face *faces;
    int count;
} Run;

typedef struct {
    Source *source;
    uint8_t *bytes;
    size_t size;
    Run runs[MODEL_MAX_CHUNKS];
    int run_count;
    // Of the last run to be numbered: its indices, the vertices that they stand for, and the way back.
    uint32_t *indices, *used, *numbers;
    uint32_t used_count;
} Packer;

// Past the limit, only the size grows.
static ModelSpan put(Packer *packer, const void *items, size_t count, size_t item_size) {
    ModelSpan span = {(uint32_t)packer->size, (uint32_t)count};
    packer->size += count * item_size;
    if (items && packer->size <= MODEL_MAX_BYTES) {
        memcpy(packer->bytes + span.offset, items, count * item_size);
    }
    return span;
}

static void number_vertices(Packer *packer, Run run) {
    packer->used_count = 0;
    for (int i = 0; i < 3 * run.count; i++) {
        uint32_t vertex = run.faces[i / 3].corners[i % 3], *number = &packer->numbers[vertex];
        if (*number >= packer->used_count || packer->used[*number] != vertex) {
            *number = packer->used_count++;
            packer->used[*number] = vertex;
        }
        packer->indices[i] = *number;
    }
}

static int compare_looks(const void *a, const void *b) {
    const Face *first = a, *second = b;
    return first->look != second->look ? first->look - second->look : first->wheel - second->wheel;
}

static bool is_one_chunk(const Source *source, Run run) {
    const Look *look = &source->looks[run.faces->look];
    if (run.count > CHUNK_MOST_FACES) {
        return false;
    }
    Box box = faces_box(run.faces, run.count);
    float whole_m = glms_vec3_distance(source->header.low, source->header.high);
    return source->header.kind == MODEL_CAR || (look->frequency == 0 && look->finish != MODEL_FINISH_GLASS) ||
           run.count <= CHUNK_FEWEST_FACES ||
           glms_vec3_distance(box.low, box.high) <= fmaxf(clear_chunk_m, clear_chunk_share * whole_m);
}

static bool cut_run(Packer *packer, Run whole) {
    Run waiting[DEEPEST] = {whole};
    for (int depth = 1; depth > 0;) {
        Run run = waiting[--depth];
        if (packer->run_count == MODEL_MAX_CHUNKS) {
            return false;
        }
        if (is_one_chunk(packer->source, run)) {
            packer->runs[packer->run_count++] = run;
        } else {
            faces_halve(run.faces, run.count);
            waiting[depth++] = (Run){run.faces + run.count / 2, run.count - run.count / 2};
            waiting[depth++] = (Run){run.faces, run.count / 2};
        }
    }
    return true;
}

static bool cut_into_chunks(Packer *packer, Error *error) {
    Face *faces = packer->source->faces;
    int count = packer->source->face_count;
    qsort(faces, count, sizeof *faces, compare_looks);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_looks(&faces[first], &faces[end]) == 0) {
            end++;
        }
        if (!cut_run(packer, (Run){faces + first, end - first})) {
            return error_set(error, "it needs more than the limit of %d chunks; use fewer materials",
                             MODEL_MAX_CHUNKS);
        }
    }
    return true;
}

static ModelChunk put_chunk(Packer *packer, Run run) {
    const Source *source = packer->source;
    const Look *look = &source->looks[run.faces->look];
    ModelChunk chunk = {
        .skin = look->skin, .wheel = run.faces->wheel, .frequency = look->frequency, .finish = look->finish};
    vec3s origin = chunk.wheel == MODEL_NONE ? v3(0, 0, 0) : source->header.wheels[chunk.wheel].hub;
    number_vertices(packer, run);
    chunk.vertices = (ModelSpan){(uint32_t)packer->size, packer->used_count};
    for (uint32_t i = 0; i < packer->used_count; i++) {
        Vertex vertex = source->vertices[packer->used[i]];
        vertex.position = glms_vec3_sub(vertex.position, origin);
        put(packer, &vertex, 1, sizeof vertex);
    }
    chunk.indices = put(packer, packer->indices, 3 * (size_t)run.count, sizeof(uint32_t));
    return chunk;
}

// Takes the faces of that frequency off the front of `rest`. A car collides as the one that it is fitted to.
static ModelSolid put_solid(Packer *packer, uint32_t frequency, Run *rest) {
    const Source *source = packer->source;
    Run run = {rest->faces, 0};
    for (int i = 0; i < rest->count && source->header.kind == MODEL_ARENA; i++) {
        Face face = rest->faces[i];
        if (source->looks[face.look].frequency == frequency) {
            rest->faces[i] = run.faces[run.count];
            run.faces[run.count++] = face;
        }
    }
    *rest = (Run){rest->faces + run.count, rest->count - run.count};
    faces_order(run.faces, run.count);
    number_vertices(packer, run);
    ModelSolid solid = {.points = {(uint32_t)packer->size, packer->used_count}};
    for (uint32_t i = 0; i < packer->used_count; i++) {
        put(packer, &source->vertices[packer->used[i]].position, 1, sizeof(vec3s));
    }
    solid.indices = put(packer, packer->indices, 3 * (size_t)run.count, sizeof(uint32_t));
    return solid;
}

static void put_all(Packer *packer, ModelHeader *header) {
    const Source *source = packer->source;
    header->spawns = put(packer, source->spawns, source->spawn_count, sizeof(ModelSpawn));
    header->skins = put(packer, NULL, source->skin_count, sizeof(ModelSkin));
    header->chunks = put(packer, NULL, packer->run_count, sizeof(ModelChunk));
    ModelSkin *skins = (ModelSkin *)(packer->bytes + header->skins.offset);
    ModelChunk *chunks = (ModelChunk *)(packer->bytes + header->chunks.offset);
    for (int i = 0; i < source->skin_count; i++) {
        const Skin *skin = &source->skins[i];
        skins[i] = (ModelSkin){skin->width, skin->height,
                               put(packer, skin->texels, (size_t)skin->width * skin->height, sizeof(Colour))};
    }
    for (int i = 0; i < packer->run_count; i++) {
        chunks[i] = put_chunk(packer, packer->runs[i]);
    }
    Run rest = {source->faces, source->face_count};
    for (uint32_t frequency = 0; frequency < MODEL_FREQUENCIES; frequency++) {
        header->solids[frequency] = put_solid(packer, frequency, &rest);
    }
}

bool pack_source(Source *source, FileBytes *out, Error *error) {
    Arena *arena = source->arena;
    Packer *packer = ARENA_NEW(arena, Packer);
    packer->source = source;
    packer->bytes = ARENA_ARRAY(arena, uint8_t, MODEL_MAX_BYTES + 1);
    packer->indices = ARENA_ARRAY(arena, uint32_t, 3 * source->face_count);
    packer->used = ARENA_ARRAY(arena, uint32_t, source->vertex_count);
    packer->numbers = ARENA_ARRAY(arena, uint32_t, source->vertex_count);
    if (!cut_into_chunks(packer, error)) {
        return false;
    }
    put(packer, &source->header, 1, sizeof source->header);
    ModelHeader *header = (ModelHeader *)packer->bytes;
    put_all(packer, header);
    if (packer->size > MODEL_MAX_BYTES) {
        return error_set(error, "it would take %zu MiB, and the limit is %d MiB", (packer->size >> 20) + 1,
                         MODEL_MAX_BYTES >> 20);
    }
    memcpy(header->magic, MODEL_MAGIC, sizeof header->magic);
    header->version = MODEL_VERSION;
    header->size = (uint32_t)packer->size;
    header->hash = model_hash_of(packer->bytes, packer->size);
    *out = (FileBytes){(char *)packer->bytes, packer->size};
    return true;
}
