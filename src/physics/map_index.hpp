// Finds what lies near a small place on the map, at a cost that does not grow with the map: a hashed grid.
#pragma once

#include <LinearMath/btVector3.h>

#include <cstdint>
#include <vector>

class MapIndex {
  public:
    // Files a number under every cell that a convex outline comes near, seen from above.
    void add(const btVector3 *corners, int count, int number);
    // Call once, after the last is added. Until then nothing is found.
    void finish();

    // Whether `test` holds for any number filed near the box that has those two corners. It may be asked
    // about one several times.
    template <typename Test> bool any_near(const btVector3 &a, const btVector3 &b, Test test) const {
        int last_column = line_of(btMax(a.x(), b.x()));
        int last_row = line_of(btMax(a.y(), b.y()));
        for (int row = line_of(btMin(a.y(), b.y())); row <= last_row; row++) {
            for (int column = line_of(btMin(a.x(), b.x())); column <= last_column; column++) {
                uint32_t cell = cell_at(column, row);
                for (uint32_t i = starts[cell & mask]; i < starts[(cell & mask) + 1]; i++) {
                    if (entries[i].cell == cell && test(entries[i].number)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

  private:
    static constexpr float cell_m = 2;

    struct Entry {
        uint32_t cell;
        int number;
    };

    static int line_of(float coordinate_m) {
        return static_cast<int>(std::floor(coordinate_m / cell_m));
    }

    // Neighbours in a row stay neighbours in memory, and the golden ratio scatters the rows.
    static uint32_t cell_at(int column, int row) {
        return static_cast<uint32_t>(column) + static_cast<uint32_t>(row) * 0x9e3779b1U;
    }

    std::vector<Entry> entries;            // by bucket
    std::vector<uint32_t> starts = {0, 0}; // of each bucket's entries, and the end of the last's
    uint32_t mask = 0;                     // a cell's low bits are its bucket
};
