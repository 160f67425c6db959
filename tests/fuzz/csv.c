// Any bytes as a centre-line table, and any points to the importer.
#include "fuzz/track_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_track_bytes("fuzz.csv", data, size);

    TextBuffer text = {0};
    text_buffer_add(&text, "x,y,right,left,z\n");
    for (size_t i = 0; i + 6 <= size && size <= FUZZ_SPELT_BYTES; i += 6) {
        text_buffer_add(&text, "%d,%d,%d,%d,%d\n", fuzz_number(data + i), fuzz_number(data + i + 2),
                        data[i + 4] % 16, data[i + 4] / 16, data[i + 5]);
    }
    fuzz_track_text("fuzz.csv", &text);
    return 0;
}
