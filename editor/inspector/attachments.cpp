#include "editor/inspector/parts.h"
#include "editor/palette/propertylink.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/base/wave.h"

#include <QFileDialog>

namespace tw {
namespace {

bool hasAttachment(const Level &level, const AttachmentSpec &spec)
{
    return findIgnoringCase(level.attachments, spec.fileName) != level.attachments.end();
}

QString attachmentState(const Level &level, const AttachmentSpec &spec)
{
    const auto file = findIgnoringCase(level.attachments, spec.fileName);
    if (file == level.attachments.end())
        return Tr::tr("none");
    if (!spec.isMusic)
        return QLocale().formattedDataSize(file->second.size());
    const Result<Wave> wave = readWave(file->second);
    if (!wave)
        return Tr::tr("unplayable");
    const qint64 bytesPerSecond =
        qint64{wave->sampleRate} * wave->channels * wave->bitsPerSample / 8;
    return Tr::tr("%1 s, %2-bit").arg(wave->dataSize / bytesPerSecond).arg(wave->bitsPerSample);
}

void removeAttachment(Level &level, const AttachmentSpec &spec)
{
    if (const auto file = findIgnoringCase(level.attachments, spec.fileName);
        file != level.attachments.end())
        level.attachments.erase(file);
}

void attachFile(const WindowContext &context, const AttachmentSpec &spec)
{
    const QString name = Tr::tr("Attach %1").arg(spec.name);
    const QString path = QFileDialog::getOpenFileName(context.window, name, {}, spec.dialogFilter);
    if (path.isEmpty())
        return;
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        showError(context.window, Tr::tr("The file could not be attached."), bytes.error());
        return;
    }
    context.workspace.edit(name, [&](Level &level) {
        removeAttachment(level, spec);
        level.attachments[spec.fileName] = Blob(*bytes);
    });
}

void detachFile(const WindowContext &context, const AttachmentSpec &spec)
{
    context.workspace.edit(Tr::tr("Remove %1").arg(spec.name),
                           [&](Level &level) { removeAttachment(level, spec); });
}

/// Null unless a level that can have music is being edited.
const AttachmentSpec *musicSpecOf(const Workspace &workspace)
{
    if (!workspace.canEditLevel())
        return nullptr;
    const std::vector<AttachmentSpec> &specs = workspace.level()->game->schema().attachments;
    const auto music = std::ranges::find_if(specs, &AttachmentSpec::isMusic);
    return music == specs.end() ? nullptr : &*music;
}

} // namespace

QWidget *makeAttachmentRow(const WindowContext &context, const AttachmentSpec &spec)
{
    QLabel *state = wrapped(plainLabel());
    QToolButton *add = toolButton("open", Tr::tr("Attach %1…").arg(spec.name),
                                  [&context, &spec] { attachFile(context, spec); });
    QToolButton *remove = toolButton("delete", Tr::tr("Remove %1").arg(spec.name),
                                     [&context, &spec] { detachFile(context, spec); });
    followLevel(context.workspace, state, [state, remove, &spec](const Level &level) {
        state->setText(attachmentState(level, spec));
        remove->setEnabled(hasAttachment(level, spec));
    });
    return widgetWith(rowLayout({{state, 1}, add, remove}, noMargins, 0));
}

void addMusicCommands(const WindowContext &context)
{
    const Workspace &workspace = context.workspace;
    const CommandMenu menu = context.actions.in(Menu::Level).unlisted();
    menu.add(
        {"level.attachMusic", Tr::tr("Attach Music…")},
        [&workspace] { return musicSpecOf(workspace) != nullptr; },
        [&context] { attachFile(context, *musicSpecOf(context.workspace)); });
    menu.add(
        {"level.removeMusic", Tr::tr("Remove Music")},
        [&workspace] {
            const AttachmentSpec *music = musicSpecOf(workspace);
            return music && hasAttachment(*workspace.level(), *music);
        },
        [&context] { detachFile(context, *musicSpecOf(context.workspace)); });
}

} // namespace tw
