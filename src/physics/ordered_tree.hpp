// Bullet's search tree over triangles that are already in its order. Nothing is left to sort, so it is filled
// in one pass: see PhysicsMesh.ordered.
#pragma once

#include "physics/physics.h"

#include <BulletCollision/CollisionShapes/btOptimizedBvh.h>

#include <algorithm>

class OrderedTree : public btOptimizedBvh {
  public:
    explicit OrderedTree(const PhysicsMesh &mesh) {
        for (int i = 0; i < mesh.vertex_count; i++) {
            low.setMin(corner(mesh, i));
            high.setMax(corner(mesh, i));
        }
        setQuantizationValues(low, high);
        m_quantizedContiguousNodes.resizeNoInitialize(2 * mesh.triangle_count - 1);
        m_curNodeIndex = m_quantizedContiguousNodes.size();
        lay_out(mesh);
        enclose_branches();
    }

    btVector3 low{BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT};
    btVector3 high = -low;

  private:
    static btVector3 corner(const PhysicsMesh &mesh, int index) {
        return {mesh.vertices[index].x, mesh.vertices[index].y, mesh.vertices[index].z};
    }

    void enclose_triangle(btQuantizedBvhNode &leaf, const PhysicsMesh &mesh, int triangle) const {
        btVector3 least = high;
        btVector3 most = low;
        for (int i = 3 * triangle; i < 3 * triangle + 3; i++) {
            least.setMin(corner(mesh, mesh.indices[i]));
            most.setMax(corner(mesh, mesh.indices[i]));
        }
        quantize(leaf.m_quantizedAabbMin, least, 0);
        quantize(leaf.m_quantizedAabbMax, most, 1);
        leaf.m_escapeIndexOrTriangleIndex = triangle;
    }

    // Depth first. A branch holds the number of nodes that it spans, negated.
    void lay_out(const PhysicsMesh &mesh) {
        btAlignedObjectArray<int> waiting; // how many triangles each branch to come has
        waiting.push_back(mesh.triangle_count);
        for (int node = 0, triangle = 0; node < m_curNodeIndex; node++) {
            int count = waiting[waiting.size() - 1];
            waiting.pop_back();
            if (count == 1) {
                enclose_triangle(m_quantizedContiguousNodes[node], mesh, triangle++);
            } else {
                m_quantizedContiguousNodes[node].m_escapeIndexOrTriangleIndex = 1 - 2 * count;
                waiting.push_back(count - count / 2);
                waiting.push_back(count / 2);
            }
        }
    }

    void enclose_branches() {
        for (int node = m_curNodeIndex - 1; node >= 0; node--) {
            btQuantizedBvhNode &branch = m_quantizedContiguousNodes[node];
            if (branch.isLeafNode()) {
                continue;
            }
            const btQuantizedBvhNode &first = m_quantizedContiguousNodes[node + 1];
            const btQuantizedBvhNode &second =
                m_quantizedContiguousNodes[node + 1 + (first.isLeafNode() ? 1 : first.getEscapeIndex())];
            for (int axis = 0; axis < 3; axis++) {
                branch.m_quantizedAabbMin[axis] =
                    std::min(first.m_quantizedAabbMin[axis], second.m_quantizedAabbMin[axis]);
                branch.m_quantizedAabbMax[axis] =
                    std::max(first.m_quantizedAabbMax[axis], second.m_quantizedAabbMax[axis]);
            }
        }
    }
};
