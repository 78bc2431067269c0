#pragma once

#include "editor/document/bankterrains.h"
#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"

namespace tw {

/// The terrain brushes of the open bank. They are learnt again when it is saved, and never from a
/// stroke, so a brush does not change in the middle of work.
class TerrainStudy final : public QObject
{
    Q_OBJECT

public:
    /// A piece that the user has painted where the brush would have put another.
    struct Correction
    {
        Terrain terrain; ///< With the correction made, and with the piece among its values.
        Cell piece{};
    };

    explicit TerrainStudy(Workspace &workspace);

    /// Those of the layer being edited. Null while they are being learnt, which this sets going.
    const BankTerrains *findings();

    /// The ink of the terrain `id`, or without one that of a plain value. The ground round a
    /// terrain mends its edges as the eraser does. Any other value changes only the cells that get
    /// it.
    Ink inkOf(Cell value, const QString &id);
    /// That of the eraser.
    Ink erasing(GridIndex layer);
    /// The terrain of the layer being edited that has a value; null if none has.
    const Terrain *terrainOf(Cell value) const;

    /// The user has just painted a plain value on a cell of the grid that was `before`.
    void notePainted(Point cell, const Grid &before);
    /// It lasts until the next change of the level.
    const std::optional<Correction> &correction() const { return m_correction; }

Q_SIGNALS:
    void changed();

private:
    void forget();
    void learnAgain();
    /// Learns them now, if the job has not.
    std::shared_ptr<const TerrainBrushes> brushes(GridIndex layer);

    using Subject = std::pair<const Game *, GridIndex>;

    Workspace &m_workspace;
    Job m_job;
    std::optional<Subject> m_studied; ///< By the job.
    std::map<Subject, BankTerrains> m_findings;
    std::map<Subject, std::shared_ptr<const TerrainBrushes>> m_brushes;
    std::optional<Correction> m_correction;
};

} // namespace tw
