#pragma once

#include "editor/context/windowcontext.h"

class QFormLayout;

/// What the Inspector is made of. Each has a file of its own.
namespace tw {

/// It is built when it is first needed, and does no work while another is shown.
class InspectorPage : public QWidget
{
public:
    /// Called after each change for as long as there is something for it to show.
    virtual void follow() = 0;
};

InspectorPage *makeTilePage(Workspace &workspace);
InspectorPage *makeEntityPage(const WindowContext &context);
InspectorPage *makeLevelPage(const WindowContext &context);

/// The picture and name of what is shown, and the way back to the level.
QWidget *makeInspectorHeading(const WindowContext &context);
/// The level's entities in the order of its file. It is absent from a game that has none.
QWidget *makeEntityList(const WindowContext &context);
/// Adds the level's name and status, which last as long as `form` does.
void addNameRows(Workspace &workspace, QFormLayout &form);
/// The level's note, with its markers and accepted warnings.
QWidget *makeLevelNotes(Workspace &workspace, Canvas &canvas);
/// The state of one of the level's files, such as its music, with buttons that change it.
QWidget *makeAttachmentRow(const WindowContext &context, const AttachmentSpec &spec);

void addEntityOrderCommands(const WindowContext &context);
void addMusicCommands(const WindowContext &context);
/// For a right click on an entity or inside the selection, and for the Menu key.
void addCanvasMenu(const WindowContext &context);
/// Those of the commands that line entities up.
QMenu *makeLineUpMenu(const Actions &actions, QWidget *parent);

/// A form without margins, for `addFormRow`.
QFormLayout *inspectorForm();
/// "12 × Wall, 3 × Apple", cut short if there are many.
QString tallyText(const std::vector<std::pair<QString, std::int64_t>> &counts);
/// A tile or an entity as the level shows it.
QIcon subjectIcon(const Workspace &workspace, const PictureSubject &subject);

/// The object names of the controls that commands go to.
constexpr const char *entityListName = "inspector.entities";
constexpr const char *noteFieldName = "inspector.note";

} // namespace tw
