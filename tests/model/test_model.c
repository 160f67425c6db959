#include "core/random.h"
#include "model/library.h"
#include "support/disk.h"

#define DECK FIXTURES "/deck-v1.nsm"

TEST(a_version_1_arena_opens_whole) {
    Model model;
    assert_true(model_open(DECK, &model, &(Error){0}));
    assert_string_equal(model.header->name, "deck");
    assert_int_equal(model.header->kind, MODEL_ARENA);
    assert_int_equal(model.header->spawns.count, 2);
    assert_near(model.spawns[0].position.y, 3, 1e-5);
    assert_int_equal(model.skins[0].height, 2);
    assert_int_equal(model_mesh(&model, &model.chunks[1]).index_count, 6);
    assert_int_equal(model.header->solids[4].indices.count, 6);
    model_close(&model);
}

static void assert_refused(size_t offset, uint32_t word, const char *cause) {
    Arena arena = {0};
    FileBytes file = disk_read(DECK, &arena);
    memcpy(file.data + offset, &word, sizeof word);
    Error error;
    assert_false(model_view(file.data, file.size, &(Model){0}, &error));
    assert_non_null(strstr(error.message, cause));
    arena_free(&arena);
}

TEST(each_kind_of_fault_is_named) {
    const uint32_t not_a_number = 0x7fc00000;
    Model model;
    assert_true(model_open(DECK, &model, &(Error){0}));
    const ModelHeader *header = model.header;
    assert_refused(0, 0, "not a compiled model");
    assert_refused(offsetof(ModelHeader, version), MODEL_VERSION + 1, "newer");
    assert_refused(offsetof(ModelHeader, size), header->size + 1, "cut short");
    assert_refused(offsetof(ModelHeader, name), 0x1b1b1b1b, "header");
    assert_refused(offsetof(ModelHeader, low), not_a_number, "header");
    assert_refused(offsetof(ModelHeader, chunks.offset), UINT32_MAX - 3, "lists");
    assert_refused(offsetof(ModelHeader, chunks.count), UINT32_MAX, "lists");
    assert_refused(offsetof(ModelHeader, spawns.count), 0, "nowhere to start");
    assert_refused(header->spawns.offset, not_a_number, "spawn point 1");
    assert_refused(header->skins.offset, 2, "texture 1");
    assert_refused(header->chunks.offset + offsetof(ModelChunk, skin), 1, "chunk 1");
    assert_refused(header->chunks.offset + sizeof(ModelChunk), model.chunks[0].vertices.offset, "chunk 2");
    assert_refused(model.chunks[0].vertices.offset + offsetof(Vertex, uv), not_a_number, "chunk 1");
    assert_refused(model.chunks[0].indices.offset, model.chunks[0].vertices.count, "chunk 1");
    assert_refused(header->solids[0].points.offset, not_a_number, "collision");
    assert_refused(header->solids[0].indices.offset, UINT32_MAX, "collision");
    model_close(&model);
}

TEST(no_shortened_file_passes) {
    Arena arena = {0};
    FileBytes file = disk_read(DECK, &arena);
    for (uint32_t size = 0; size < file.size; size++) {
        char *cut = memcpy(ARENA_ARRAY(&arena, char, size), file.data, size);
        if (size >= sizeof(ModelHeader)) {
            ((ModelHeader *)cut)->size = size;
        }
        assert_false(model_view(cut, size, &(Model){0}, &(Error){0}));
    }
    arena_free(&arena);
}

TEST(the_cache_takes_only_what_has_its_hash) {
    Arena arena = {0};
    Error error;
    FileBytes file = disk_read(DECK, &arena);
    ModelHash hash = ((ModelHeader *)file.data)->hash;
    Random random = random_stream(1, "damage");
    for (int i = 0; i < 200; i++) {
        int at = random_below(&random, (int)file.size);
        file.data[at] ^= 1;
        assert_false(model_library_keep(hash, file.data, file.size, &error));
        file.data[at] ^= 1;
    }
    Model model;
    char path[PATH_SIZE];
    assert_false(model_library_find(hash, path, &error));
    assert_non_null(strstr(error.message, "missing"));
    assert_true(model_library_keep(hash, file.data, file.size, &error));
    assert_true(model_library_find(hash, path, &error) && model_open(path, &model, &error));
    assert_int_equal(model_library_list(&arena).count, 0);
    model_close(&model);
    arena_free(&arena);
}

TEST(the_cache_stays_within_its_limit) {
    Arena arena = {0};
    FileBytes file = disk_read(DECK, &arena);
    ModelHeader *header = (ModelHeader *)file.data;
    for (int i = 0; i < MODEL_CACHE_MAX + 2; i++) {
        header->name[0] = (char)('a' + i);
        header->hash = model_hash_of(file.data, file.size);
        assert_true(model_library_keep(header->hash, file.data, file.size, &(Error){0}));
        assert_true(model_library_has(header->hash));
    }
    char folder[PATH_SIZE], names[2 * MODEL_CACHE_MAX][FILE_NAME_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "models/cache/", folder, &(Error){0}));
    assert_int_equal(file_list(folder, MODEL_ENDING, names, COUNT_OF(names)), MODEL_CACHE_MAX);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_arena_opens_whole), cmocka_unit_test(each_kind_of_fault_is_named),
        cmocka_unit_test(no_shortened_file_passes),      AT_HOME(the_cache_takes_only_what_has_its_hash),
        AT_HOME(the_cache_stays_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
