// Any bytes as a compiled model, and as changes to a sound one. All of what is accepted is then read.
#include "model/model.h"
#include "core/hash.h"
#include "fuzz/fuzz.h"
#include "physics/physics.h"

static void use_solid(const Model *model, const ModelSolid *solid) {
    PhysicsWorld *physics = physics_create();
    physics_add_masked(physics,
                       &(PhysicsMesh){model_array(model, solid->points), model_array(model, solid->indices),
                                      (int)solid->points.count, (int)solid->indices.count / 3, true},
                       PHYSICS_MEETS_ALL);
    physics_cast(physics, model->header->high, model->header->low, PHYSICS_MEETS_ALL);
    physics_free(physics);
}

static void use(const uint8_t *bytes, size_t size) {
    Model model;
    if (!model_view(bytes, size, &model, &(Error){0})) {
        return;
    }
    const ModelHeader *header = model.header;
    volatile uint64_t sum = hash_bytes(0, model.spawns, header->spawns.count * sizeof(ModelSpawn));
    for (const ModelSkin *skin = model.skins; skin < model.skins + header->skins.count; skin++) {
        sum = hash_bytes(sum, model_array(&model, skin->texels), sizeof(Colour) * skin->width * skin->height);
    }
    for (uint32_t chunk = 0; chunk < header->chunks.count; chunk++) {
        Mesh mesh = model_mesh(&model, &model.chunks[chunk]);
        for (int i = 0; i < mesh.index_count; i++) {
            sum = hash_bytes(sum, &mesh.vertices[mesh.indices[i]], sizeof(Vertex));
        }
    }
    for (int i = 0; i < MODEL_FREQUENCIES; i++) {
        if (header->solids[i].indices.count > 0) {
            use_solid(&model, &header->solids[i]);
        }
    }
}

static uint8_t *copy_of(const void *bytes, size_t size, Arena *arena) {
    return memcpy(ARENA_ARRAY(arena, uint8_t, size), bytes, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    use(copy_of(data, size, &arena), size);

    FileMap sample;
    Error error;
    fuzz_require(file_map(FIXTURES "/deck-v1.nsm", MODEL_MAX_BYTES, &sample, &error), &error);
    uint8_t *changed = copy_of(sample.bytes, sample.size, &arena);
    for (size_t i = 0; i + 3 <= size; i += 3) {
        changed[(data[i] | data[i + 1] << 8) % sample.size] = data[i + 2];
    }
    use(changed, sample.size);
    file_unmap(sample);
    arena_free(&arena);
    return 0;
}

static void make_samples(void) {
    fuzz_sample_file(FIXTURES "/deck-v1.nsm");
}
