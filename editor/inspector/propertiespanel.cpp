#include "editor/inspector/inspector.h"
#include "editor/palette/propertylink.h"
#include "editor/tools/drag.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/layouts.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/base/wave.h"

#include <QAction>
#include <QFileDialog>
#include <QFormLayout>

namespace tw {
namespace {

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

class PropertiesPanel final : public QScrollArea
{
public:
    PropertiesPanel(Workspace &workspace, QAction *resize)
        : m_workspace(workspace), m_resize(resize)
    {
        setAccessibleName(Tr::tr("Level properties"));
        plainScrolling(this);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        followNowAndOn(workspace, this, [this] { rebuild(); });
    }

private:
    void rebuild()
    {
        const Game *game = m_workspace.level() ? m_workspace.level()->game : nullptr;
        if (std::exchange(m_game, game) == game)
            return;
        auto *page = new QWidget;
        auto *form = new QFormLayout(page);
        form->setContentsMargins(8, 6, 8, 6);
        form->setVerticalSpacing(4);
        if (game) {
            addSize(*form);
            if (!game->grid().isPattern)
                addBackground(*form);
            addProperties(*form);
            for (const AttachmentSpec &spec : game->schema().attachments)
                addAttachment(*form, spec);
            if (game->info().playCount)
                addPlayCount(*form);
        }
        setWidget(page);
        setMinimumWidth(
            std::max(page->minimumSizeHint().width(), fontMetrics().averageCharWidth() * 32));
    }

    void addSize(QFormLayout &form)
    {
        auto *size = new ElidedLabel(Tr::tr("Game and size"));
        followLevel(m_workspace, size, [this, size](const Level &level) {
            size->setText(Tr::tr("%1, %2").arg(sizeText(level.grid(m_workspace.grid()).size()),
                                               level.game->name()));
        });
        QBoxLayout *row = rowLayout({{size, 1}});
        if (m_game->grid().isResizable)
            row->addWidget(pushButton(Tr::tr("Resize…"), [this] { m_resize->trigger(); }));
        form.addRow(row);
    }

    void addBackground(QFormLayout &form)
    {
        QComboBox *tiles = comboBox(Tr::tr("Background"));
        tiles->setToolTip(
            Tr::tr("What is left behind when you move, cut or erase part of this level"));
        tiles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const TileKind &tile : m_game->grid().tiles) {
            if (tile.role != Role::Start && tile.role != Role::Exit)
                tiles->addItem(tile.name, bitsOf(tile.cell));
        }
        followLevel(m_workspace, tiles, [this, tiles](const Level &level) {
            tiles->setCurrentIndex(tiles->findData(
                bitsOf(level.notes.background.value_or(m_workspace.usualBackground()))));
        });
        connect(tiles, &QComboBox::activated, this, [this, tiles] {
            m_workspace.editNotes(Tr::tr("Change Background"), [tiles](Notes &notes) {
                notes.background = Cell{tiles->currentData().toUInt()};
            });
        });
        form.addRow(Tr::tr("Background"), tiles);
    }

    void addProperties(QFormLayout &form)
    {
        auto *fields = new FieldForm(form);
        fields->setSpecs(m_game->schema().properties);
        followLevel(m_workspace, fields,
                    [fields](const Level &level) { fields->showValues(level.properties); });
        connect(fields, &FieldForm::edited, this,
                [this](const FieldSpec &spec, const Value &value) {
                    PropertyLink(m_workspace, *m_game->schema().property(spec.key)).set(value);
                });
        connect(fields, &FieldForm::finished, this, [this] {
            if (m_workspace.bank())
                m_workspace.bank()->endMerging();
        });
    }

    void addAttachment(QFormLayout &form, const AttachmentSpec &spec)
    {
        QLabel *state = plainLabel();
        QToolButton *remove =
            toolButton("delete", Tr::tr("Remove %1").arg(spec.name), [this, &spec] {
                m_workspace.edit(Tr::tr("Remove %1").arg(spec.name),
                                 [&](Level &level) { removeAttachment(level, spec); });
            });
        followLevel(m_workspace, state, [state, remove, &spec](const Level &level) {
            state->setText(attachmentState(level, spec));
            remove->setEnabled(findIgnoringCase(level.attachments, spec.fileName)
                               != level.attachments.end());
        });
        QBoxLayout *row = rowLayout({{state, 1}}, noMargins, 0);
        QToolButton *add = toolButton("open", Tr::tr("Attach %1…").arg(spec.name),
                                      [this, &spec] { attach(spec); });
        row->addWidget(spec.isMusic ? forCommand("level.attachMusic", add) : add);
        row->addWidget(spec.isMusic ? forCommand("level.removeMusic", remove) : remove);
        form.addRow(spec.name, row);
    }

    void attach(const AttachmentSpec &spec)
    {
        const QString name = Tr::tr("Attach %1").arg(spec.name);
        const QString path = QFileDialog::getOpenFileName(this, name, {}, spec.dialogFilter);
        if (path.isEmpty())
            return;
        const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
        if (!bytes) {
            showError(this, Tr::tr("The file could not be attached."), bytes.error());
            return;
        }
        m_workspace.edit(name, [&](Level &level) {
            removeAttachment(level, spec);
            level.attachments[spec.fileName] = Blob(*bytes);
        });
    }

    void addPlayCount(QFormLayout &form)
    {
        const FieldSpec &spec = *m_game->info().playCount;
        QSpinBox *field = spinBox(spec.name, 0, limits::levels);
        field->setSpecialValueText(Tr::tr("not set"));
        field->setToolTip(spec.help);
        followLevel(m_workspace, field, [this, field](const Level &) {
            showValue(field, m_workspace.bank()->bank().playCount.value_or(0));
        });
        connect(field, &QSpinBox::valueChanged, this, [this](int count) {
            BankDocument &document = *m_workspace.bank();
            Bank next = document.bank();
            next.playCount = count > 0 ? std::optional(count) : std::nullopt;
            document.editBank(Tr::tr("Change Levels Played"), next, document.focus().slot,
                              "playCount");
        });
        form.addRow(spec.name, field);
    }

    Workspace &m_workspace;
    QAction *m_resize;
    const Game *m_game = nullptr;
};

} // namespace

QWidget *makePropertiesPanel(Workspace &workspace, QAction *resize)
{
    return new PropertiesPanel(workspace, resize);
}

} // namespace tw
