#include "editor/workspace/workspace.h"

#include "editor/art/pictures.h"
#include "editor/widgets/progress.h"
#include "editor/workspace/terrainstudy.h"
#include "io/clip/clipjson.h"
#include "model/base/tr.h"
#include "model/edit/background.h"

#include <QApplication>

namespace tw {
namespace {

/// The brush that means in `spec` what `brush` meant in an earlier edition of it.
Cell brushIn(const GridSpec &spec, const GridSpec &was, Cell brush)
{
    const TileKind *former = was.tileOf(brush);
    const TileKind *present = was.coding == spec.coding ? spec.tileOf(brush) : nullptr;
    const auto same = std::ranges::find(spec.tiles, former ? former->id : QString(), &TileKind::id);
    if (same != spec.tiles.end() && &*same != present)
        return same->cell;
    return present ? brush : spec.solid;
}

} // namespace

Workspace::Workspace() : m_terrains(new TerrainStudy(*this)) {}

Workspace::~Workspace()
{
    if (m_document)
        m_document->undoStack().disconnect(this);
}

const LevelRef *Workspace::levelRef() const
{
    return bank() ? bank()->bank().find(bank()->focus().slot) : nullptr;
}

const LevelRef *Workspace::savedLevel() const
{
    const std::optional<Slot> slot =
        level() ? bank()->savedBank().slotOf(levelRef()->id()) : std::nullopt;
    return slot ? bank()->savedBank().find(*slot) : nullptr;
}

void Workspace::setDocument(std::unique_ptr<Document> document)
{
    setPlaying(false);
    // The old one outlives the signals, since panels still point into it until they have had them.
    const std::unique_ptr<Document> former = std::exchange(m_document, std::move(document));
    if (former)
        former->undoStack().disconnect(this);
    m_resting.reset();
    m_guessedBackgrounds.clear();
    m_hiddenLayers.clear();
    m_lockedLayers.clear();
    m_dimmedLayers.clear();
    m_isThisLayerOnly = false;
    m_view.underlay.reset();
    m_slotsOnShow.clear();
    m_stage = Stage::Level;
    answerSlotChoice({});
    if (m_document) {
        connect(m_document.get(), &Document::changed, this, [this] {
            answerSlotChoice({});
            followFocus();
            Q_EMIT edited();
        });
        connect(m_document.get(), &Document::filesChanged, this, &Workspace::edited);
        connect(m_document.get(), &Document::filesChanged, this, &Workspace::changed);
        connect(&m_document->undoStack(), &QUndoStack::cleanChanged, this, &Workspace::changed);
    }
    if (bank()) {
        bank()->setPainter(tilesetPainter());
        connect(bank(), &BankDocument::winsChanged, this, &Workspace::winsChanged);
        connect(bank(), &BankDocument::focusChanged, this, &Workspace::followFocus);
        connect(bank(), &BankDocument::gameChanged, this, [this] {
            m_resting.reset();
            m_preview.reset();
            m_guessedBackgrounds.clear();
            fitToolsToEdition();
            Q_EMIT gameChanged();
        });
    }
    m_preview.reset();
    Q_EMIT documentReplaced();
    followFocus();
    Q_EMIT edited();
}

void Workspace::followFocus()
{
    m_preview.reset();
    if (level()) {
        std::ignore = usualBackground();
        m_hiddenLayers.erase(gridSpec().id);
        if (!selection().entities.empty())
            m_hiddenLayers.erase(level()->schema->grid().id);
        m_tools.layers = layers();
        if (m_toolsSchema != level()->schema || m_toolsGrid != grid())
            fitToolsToGrid();
    }
    Q_EMIT changed();
}

void Workspace::fitToolsToGrid()
{
    const Schema &schema = *level()->schema;
    const bool isSameGame = std::exchange(m_toolsSchema, level()->schema) == level()->schema;
    m_brushes[std::exchange(m_toolsGrid, grid())] = {m_tools.cell, m_tools.terrain};
    if (!isSameGame)
        m_brushes.clear();
    changeTools([&](Toolbox &tools) {
        const auto [brush, terrain] =
            m_brushes.try_emplace(grid(), gridSpec().solid, QString()).first->second;
        if (isSameGame && schema.isLayered)
            tools.cell = brush;
        else
            tools.take(brush);
        tools.terrain = tools.stamp ? QString() : terrain;
        if (!isSameGame)
            tools.entityKind = schema.entityKinds.empty() ? QString() : schema.entityKinds[0].id;
    });
}

/// The tool stays in hand, and so does whatever it paints with that still means something.
void Workspace::fitToolsToEdition()
{
    if (!level() || !m_toolsSchema)
        return;
    const std::shared_ptr<const Schema> former = std::exchange(m_toolsSchema, level()->schema);
    const GridSpec &was = former->grid(std::exchange(m_toolsGrid, grid()));
    const GridSpec &spec = gridSpec();
    const Schema &schema = *level()->schema;
    m_brushes.clear();
    changeTools([&](Toolbox &tools) {
        tools.layers = layers();
        tools.cell = brushIn(spec, was, tools.cell);
        if (std::ranges::count(spec.terrains, tools.terrain, &Terrain::id) == 0)
            tools.terrain.clear();
        if (tools.stamp) {
            // Its stored form names its layers and fields, so it finds them wherever they are now.
            const Result<Clip> stamp = clipFromJson(clipToJson(*tools.stamp), *level()->game);
            tools.stamp = stamp ? std::optional(*stamp) : std::nullopt;
        }
        if (!schema.entityKind(tools.entityKind))
            tools.entityKind = schema.entityKinds.empty() ? QString() : schema.entityKinds[0].id;
        if (tools.tool == Tool::Entity && schema.entityKinds.empty())
            tools.tool = Tool::Brush;
    });
}

void Workspace::setPreview(std::optional<Level> preview)
{
    m_preview = preview && respectsLocks(*level(), *preview) ? std::move(preview) : std::nullopt;
    Q_EMIT previewChanged();
}

void Workspace::setPlaying(bool isPlaying)
{
    answerSlotChoice({});
    if (std::exchange(m_isPlaying, isPlaying) != isPlaying)
        Q_EMIT playingChanged();
}

void Workspace::setStage(Stage stage)
{
    if (stage == m_stage)
        return;
    Q_EMIT aboutToUseLevel();
    answerSlotChoice({});
    m_stage = stage;
    Q_EMIT stageChanged();
    Q_EMIT changed();
}

void Workspace::askForSlot(SlotChoice choice)
{
    m_slotChoice = std::move(choice);
    Q_EMIT slotChoiceChanged();
}

void Workspace::answerSlotChoice(std::optional<Slot> slot)
{
    const std::optional<SlotChoice> choice = std::exchange(m_slotChoice, {});
    if (choice)
        Q_EMIT slotChoiceChanged();
    if (choice && slot)
        choice->take(*slot);
}

void Workspace::setSlotsOnShow(std::vector<Slot> shown)
{
    if (shown == m_slotsOnShow)
        return;
    m_slotsOnShow = std::move(shown);
    Q_EMIT slotsOnShowChanged();
}

Cell Workspace::usualBackground() const
{
    const auto [guess, isNew] = m_guessedBackgrounds.try_emplace(levelRef()->id());
    if (isNew)
        guess->second = guessedBackground(*level());
    return guess->second;
}

Cell Workspace::background() const
{
    const std::optional<Cell> chosen = level()->notes.background;
    return chosen && level()->schema->grid().tileOf(*chosen) ? *chosen : usualBackground();
}

Cell Workspace::leftBySelection() const
{
    return layers().contains(GridIndex::Main)
               ? cellLeftBy(*level(), GridIndex::Main, selection().cells, background())
               : background();
}

void Workspace::editNotes(const QString &name, const std::function<void(Notes &)> &change,
                          const MergeKey &mergeKey) const
{
    if (!levelRef())
        return;
    Notes notes = levelRef()->notes();
    change(notes);
    bank()->editNotes(name, {{bank()->focus().slot, notes}}, mergeKey);
}

void Workspace::renameLevel(const QString &name, const MergeKey &mergeKey)
{
    const QString step = Tr::tr("Rename Level");
    if (!level()) {
        editNotes(step, [&](Notes &notes) { notes.name = name.simplified(); }, mergeKey);
        return;
    }
    Level next = *level();
    if (const Status named = giveName(next, name))
        bank()->editLevel(step, next, {.mergeKey = mergeKey});
    else
        Q_EMIT message(named.error().text());
}

void Workspace::goTo(Slot slot) const
{
    const LevelRef *wanted = bank()->bank().find(slot);
    DecodedLevel held;
    if (!wanted || wanted->isDecoded()
        || computeWithProgress(QApplication::activeWindow(),
                               Tr::tr("Opening %1…").arg(slotName(slot)),
                               [&] { held = wanted->hold(); }))
        bank()->setSlot(slot);
}

bool Workspace::compute(const QString &name, const std::function<void()> &work) const
{
    constexpr std::int64_t quickCells = 250'000;
    if (level()->size().area() > quickCells)
        return computeWithProgress(QApplication::activeWindow(), Tr::tr("%1…").arg(name), work);
    work();
    return true;
}

bool Workspace::edit(const QString &name, const LevelEdit &change, const EditOptions &options) const
{
    if (!canEditLevel())
        return false;
    Level next = *level();
    std::unique_ptr<QUndoCommand> step;
    const auto work = [&] {
        change(next);
        step = bank()->stepTo(name, next, options);
    };
    // A slider's or a field's change is quick, and a wait would let the next one overtake it.
    if (!options.mergeKey.isEmpty())
        work();
    else if (!compute(name, work))
        return false;
    return bank()->take(std::move(step), options);
}

bool Workspace::isSelectionResting() const
{
    return m_resting && m_resting->revision == levelRef()->revision()
           && m_resting->selection == selection() && m_resting->notes == level()->notes
           && m_resting->layers == layers();
}

Lifted Workspace::liftSelection() const
{
    if (isSelectionResting())
        return m_resting->lifted;
    return {*level(), layers(), selection(), leftBySelection()};
}

void Workspace::putDown(const QString &name, Landing landing, const std::function<Lifted()> &lift)
{
    constexpr std::int64_t mostCellsKept = 1'000'000;
    m_lifts += landing == Landing::Fresh || !isSelectionResting() ? 1 : 0;
    const bool merges = landing == Landing::Nudged
                        || (landing == Landing::Moved && selection().cells.count() > mostCellsKept);
    EditOptions options{.mergeKey = merges ? QString("lift-%1").arg(m_lifts) : QString()};
    std::optional<Lifted> lifted;
    std::unique_ptr<QUndoCommand> step;
    const auto work = [&] {
        lifted = lift();
        options.selection = lifted->selection();
        step = bank()->stepTo(name, lifted->level(), options);
    };
    if (!compute(name, work) || !bank()->take(std::move(step), options))
        return;
    m_resting = Resting{*lifted, levelRef()->revision(), selection(), level()->notes, layers()};
}

void Workspace::changeTools(const std::function<void(Toolbox &)> &change)
{
    // A corridor's width is its own, or the next click with the brush would paint nine apples.
    const auto owner = [this] {
        return m_tools.tool == Tool::Corridor || m_tools.tool == Tool::Scatter
                   ? std::pair(m_tools.tool, QString())
                   : std::pair(Tool::Brush, m_tools.terrain);
    };
    const auto former = owner();
    change(m_tools);
    if (owner() != former) {
        m_sizes[former] = m_tools.size;
        m_tools.size = m_sizes.try_emplace(owner(), m_tools.size).first->second;
    }
    Q_EMIT toolsChanged();
}

Ink Workspace::ink(Point origin) const
{
    if (m_tools.stamp)
        return Pattern{m_tools.usableStamp(), m_tools.snaps ? m_tools.lattice.offset : origin};
    return m_terrains->inkOf(m_tools.cell, m_tools.terrain);
}

void Workspace::setView(ViewOptions view)
{
    m_view = view;
    Q_EMIT viewChanged();
}

void Workspace::setLook(Look look)
{
    m_look = std::move(look);
    Q_EMIT viewChanged();
}

void followNowAndOn(const Workspace &workspace, QObject *owner, const std::function<void()> &show)
{
    QObject::connect(&workspace, &Workspace::changed, owner, show);
    show();
}

} // namespace tw
