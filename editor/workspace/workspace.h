#pragma once

#include "editor/art/art.h"
#include "editor/document/bankdocument.h"
#include "editor/workspace/toolbox.h"
#include "model/edit/lifted.h"

namespace tw {

class TerrainStudy;

/// What the middle of the window shows while a bank is open and not being played.
enum class Stage : std::uint8_t { Level, Overview, Welcome };

enum class Panel : std::uint8_t { Tiles, Inspector, Palette, Results, Bank, History };

/// A command that waits for a click on a slot.
struct SlotChoice
{
    QString prompt;
    std::function<void(Slot)> take;
};

/// The state that the parts of one window share: the document, the tools and the view.
class Workspace final : public QObject
{
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Null while nothing is open, here and below.
    Document *document() const { return m_document.get(); }
    BankDocument *bank() const { return qobject_cast<BankDocument *>(document()); }
    const LevelRef *levelRef() const;
    const Level *level() const { return bank() ? bank()->level() : nullptr; }
    /// The level as it was opened or last saved; null if it was not there then.
    const LevelRef *savedLevel() const;
    void setDocument(std::unique_ptr<Document> document);

    /// These need a level.
    GridIndex grid() const { return bank()->focus().grid; }
    const GridSpec &gridSpec() const { return level()->schema->grid(grid()); }
    const Selection &selection() const { return bank()->focus().selection; }
    /// The level as a drag in progress would leave it.
    Scene scene() const { return {m_preview ? *m_preview : *level(), m_look}; }
    /// The same without the layers that are hidden. It is good until the next call.
    Scene shownScene() const;
    void setPreview(std::optional<Level> preview);

    /// Goes to another grid of the level. The selection stays if that is a layer.
    void chooseGrid(GridIndex chosen) const;
    /// The grid being edited is always shown, so nothing is painted unseen. Entities go with the
    /// lowest layer.
    bool isShown(GridIndex layer) const;
    /// Hiding the layer being edited goes to another. The last one cannot be hidden.
    void setShown(GridIndex layer, bool shown);
    /// No edit may change a locked layer, nor the entities if it is the lowest. Undo and redo may.
    bool isLocked(GridIndex layer) const;
    void setLocked(GridIndex layer, bool locked);
    bool isDimmed(GridIndex layer) const;
    void setDimmed(GridIndex layer, bool dimmed);
    /// Whether all layers but the one being edited are faint, as if they were dimmed.
    bool dimsOthers() const { return m_dimsOthers; }
    void setDimsOthers(bool dims);
    /// How the canvas draws a layer, the lowest too: 1 as the game does, or less if it is faint.
    double opacityOf(GridIndex layer) const;
    bool isThisLayerOnly() const { return m_isThisLayerOnly; }
    void setThisLayerOnly(bool isOnly);
    /// The grids that a selection, a stamp or a paste takes.
    GridSet layers() const;
    /// Says which of a clip's layers are not among those, and why. Empty if all are.
    QString layersLeftOut(const Clip &clip) const;

    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool isPlaying);
    Stage stage() const { return m_stage; }
    void setStage(Stage stage);
    /// Whether what is in the middle needs the whole window.
    bool hidesPanels() const
    {
        return m_isPlaying ? m_view.playSize != PlaySize::Canvas : m_stage != Stage::Level;
    }
    bool canEditBank() const { return bank() && !m_isPlaying && m_stage != Stage::Welcome; }
    bool canEditLevel() const { return level() && !m_isPlaying && m_stage == Stage::Level; }

    const std::optional<SlotChoice> &slotChoice() const { return m_slotChoice; }
    /// Any edit, and playing, calls it off.
    void askForSlot(SlotChoice choice);
    /// Without a slot, it is called off.
    void answerSlotChoice(std::optional<Slot> slot);

    /// The slots that are on show besides those of the focused page, and so worth solving.
    const std::vector<Slot> &slotsOnShow() const { return m_slotsOnShow; }
    void setSlotsOnShow(std::vector<Slot> shown);

    /// What the main grid is left with where cells are moved away or cut.
    Cell background() const;
    /// The one that the main grid has unless the user chooses another.
    Cell usualBackground() const;
    /// What the selection leaves there. Items alone leave the floor.
    Cell leftBySelection() const;

    /// Changes the notes of the focused level, even one that cannot be read, as one undo step.
    void editNotes(const QString &name, const std::function<void(Notes &)> &change,
                   const MergeKey &mergeKey = {}) const;
    /// Says in the status bar why not, if the name cannot be given.
    void renameLevel(const QString &name, const MergeKey &mergeKey = {});

    /// Focuses a slot, with progress and Cancel if its level is slow to decode.
    void goTo(Slot slot) const;
    /// Runs work on the level, with progress if the level is large. False if it was cancelled.
    bool compute(const QString &name, const std::function<void()> &work) const;
    /// Computes a change of the level, as one undo step. False if it was cancelled or refused.
    bool edit(const QString &name, const LevelEdit &change, const EditOptions &options = {}) const;
    /// The selection, ready to be moved or turned, with what it has covered since it was lifted.
    Lifted liftSelection() const;
    enum class Landing : std::uint8_t { Fresh, Moved, Nudged };
    /// `lift` makes what is put down. Nudges in a row are one undo step, and so are all moves of a
    /// selection that is too large for each to be kept.
    void putDown(const QString &name, Landing landing, const std::function<Lifted()> &lift);

    const Toolbox &tools() const { return m_tools; }
    void changeTools(const std::function<void(Toolbox &)> &change);
    /// What the tools paint with. A stamp repeats from the lattice when snapping, else from
    /// `origin`.
    Ink ink(Point origin) const;
    TerrainStudy &terrains() const { return *m_terrains; }
    const ViewOptions &view() const { return m_view; }
    void setView(ViewOptions view);
    const Look &look() const { return m_look; }
    void setLook(Look look);

Q_SIGNALS:
    void documentReplaced();
    /// The document's content changed, or it was replaced.
    void edited();
    /// Its description was read again: what is known of any revision is out of date.
    void gameChanged();
    /// Anything about the document changed: its content, its files or the focus in it.
    void changed();
    /// A command needs the level as it is on the screen, so a drag must end now.
    void aboutToUseLevel();
    void previewChanged();
    void toolsChanged();
    /// The view options, the look or an overlay changed.
    void viewChanged();
    void playingChanged();
    void stageChanged();
    void winsChanged();
    void slotChoiceChanged();
    void slotsOnShowChanged();
    /// Opens a panel if it is closed, and gives it the keyboard.
    void panelWanted(tw::Panel panel);
    /// Something to say in the status bar.
    void message(const QString &text);

private:
    void followFocus();
    void fitToolsToGrid();
    void fitToolsToEdition();
    void changeLayers(const std::function<void()> &change);
    /// Whether the change leaves the locked layers alone. If not, it says so in the status bar.
    bool respectsLocks(const Level &before, const Level &after);
    bool isSelectionResting() const;

    /// The last selection that was put down, good for as long as nothing else changes.
    struct Resting
    {
        Lifted lifted;
        Revision revision;
        Selection selection;
        Notes notes;
        GridSet layers;
    };

    std::unique_ptr<Document> m_document;
    std::optional<Level> m_preview;
    std::optional<Resting> m_resting;
    int m_lifts = 0; ///< Tells one selection's moves from the next one's.
    /// What the brush was chosen for.
    std::shared_ptr<const Schema> m_toolsSchema;
    GridIndex m_toolsGrid = GridIndex::Main;
    /// The value and the terrain that were last used on each of its other grids.
    std::map<GridIndex, std::pair<Cell, QString>> m_brushes;
    std::set<QString> m_hiddenLayers; ///< By id, since a description can reorder them.
    std::set<QString> m_lockedLayers;
    std::set<QString> m_dimmedLayers;
    bool m_dimsOthers = false;
    bool m_isThisLayerOnly = false;
    mutable Level m_shown;
    /// In place of hidden layers. The canvas draws again what is not the very same grid.
    mutable std::map<Cell, Grid> m_blankLayers;
    Toolbox m_tools;
    TerrainStudy *m_terrains; ///< A child of this.
    /// Of the tools that have a size of their own, and under `Brush` of all others, by terrain.
    std::map<std::pair<Tool, QString>, int> m_sizes{{{Tool::Scatter, {}}, 5}};
    /// Each is guessed once, so that it does not change while the level is being carved.
    mutable std::map<LevelId, Cell> m_guessedBackgrounds;
    std::optional<SlotChoice> m_slotChoice;
    std::vector<Slot> m_slotsOnShow;
    Stage m_stage = Stage::Level;
    ViewOptions m_view;
    Look m_look;
    bool m_isPlaying = false;
};

/// Calls `show` now and after every change to the document, for as long as `owner` lives. Panels
/// are built when they are first shown, so they have missed the changes until then.
void followNowAndOn(const Workspace &workspace, QObject *owner, const std::function<void()> &show);

} // namespace tw
