// Any bytes as a track's JSON, whole and as the inside of one, and any points to the check.
#include "fuzz/track_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_track_bytes("fuzz.json", data, size);

    TextBuffer text = {0};
    text_buffer_add(&text, "{\"version\":2,\"points\":[{\"position\":[0,0]%.*s}]}", (int)size,
                    (const char *)data);
    fuzz_track_text("fuzz.json", &text);

    text_buffer_add(&text, "{\"version\":2,\"closed\":%s,\"points\":[", size % 2 ? "true" : "false");
    for (size_t i = 0; i + 6 <= size && size <= FUZZ_SPELT_BYTES; i += 6) {
        text_buffer_add(&text, "%s{\"position\":[%d,%d,%d],\"%s\":[%d,0]}", i ? "," : "",
                        fuzz_number(data + i), fuzz_number(data + i + 2), data[i + 4],
                        data[i + 5] % 2 ? "in" : "note", data[i + 5] / 2);
    }
    text_buffer_add(&text, "]}");
    fuzz_track_text("fuzz.json", &text);
    return 0;
}

static void make_samples(void) {
    fuzz_sample_file(FIXTURES "/track-v2.json");
    fuzz_sample_text("{\"version\":1,\"closed\":false,\"laps\":1,\"terrain_seed\":7,\"generator_version\":1,"
                     "\"points\":[{\"position\":[0,0],\"in\":[-9,0]},{\"position\":[400,0,9]}]}");
    fuzz_sample_text("{\"version\":2,\"setting\":\"city-circuit\",\"terrain_seed\":1}");
    fuzz_sample_text("{\"version\":2,\"setting\":\"court\",\"design\":\"yard\"}");
}
