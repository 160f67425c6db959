#include "physics/map_index.hpp"

#include <algorithm>
#include <numeric>

namespace {

// Bullet lets a ray hit a little beyond an edge.
constexpr float margin_m = 0.05F;
constexpr size_t entries_a_bucket = 4;

struct Span {
    float low = BT_LARGE_FLOAT, high = -BT_LARGE_FLOAT;

    void include(float value) {
        low = btMin(low, value);
        high = btMax(high, value);
    }
};

// From west to east, of the part of an outline that lies between two parallels.
Span span_between(const btVector3 *corners, int count, float south, float north) {
    Span span;
    for (int i = 0; i < count; i++) {
        const btVector3 &from = corners[i];
        const btVector3 &to = corners[(i + 1) % count];
        if (from.y() >= south && from.y() <= north) {
            span.include(from.x());
        }
        for (float y : {south, north}) {
            if ((from.y() < y) != (to.y() < y)) {
                span.include(from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()));
            }
        }
    }
    return span;
}

} // namespace

void MapIndex::add(const btVector3 *corners, int count, int number) {
    Span rows;
    std::for_each(corners, corners + count, [&](const btVector3 &corner) { rows.include(corner.y()); });
    for (int row = line_of(rows.low - margin_m); row <= line_of(rows.high + margin_m); row++) {
        Span span =
            span_between(corners, count, row * cell_m - 2 * margin_m, (row + 1) * cell_m + 2 * margin_m);
        int last_column = line_of(span.high + margin_m);
        for (int column = line_of(span.low - margin_m); column <= last_column; column++) {
            entries.push_back({cell_at(column, row), number});
        }
    }
}

void MapIndex::finish() {
    while (mask < entries.size() / entries_a_bucket) {
        mask = 2 * mask + 1;
    }
    starts.assign(mask + 2, 0);
    for (const Entry &entry : entries) {
        starts[entry.cell & mask]++;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Entry> sorted(entries.size());
    for (const Entry &entry : entries) {
        sorted[--starts[entry.cell & mask]] = entry;
    }
    entries = std::move(sorted);
}
