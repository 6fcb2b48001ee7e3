"""What the editor can do, worked out once from its capabilities."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Self

from lsprotocol import types
from pygls.capabilities import ServerCapabilitiesBuilder


@dataclass(frozen=True, slots=True, kw_only=True)
class Client:
    """The defaults are those of an editor with no optional capabilities."""

    encoding: str = "utf-16"
    has_plugin: bool = False
    """It takes `nutgraf/marks`, and so draws tints and has commands of its own."""
    versioned_edits: bool = False
    action_literals: bool = False
    markdown_hover: bool = False
    asks_questions: bool = False
    edits_on_save: bool = False
    gives_configuration: bool = False
    watches_files: bool = False
    refreshes_lenses: bool = False

    @classmethod
    def of(cls, capabilities: types.ClientCapabilities) -> Self:
        def given(path: str) -> Any:
            try:
                return attrgetter(path)(capabilities)
            except AttributeError:  # A table on the way is missing.
                return None

        def has(path: str) -> bool:
            return bool(given(path))

        encoding = ServerCapabilitiesBuilder.choose_position_encoding(capabilities)
        experimental = capabilities.experimental
        hover_formats = given("text_document.hover.content_format") or ()
        return cls(
            encoding=types.PositionEncodingKind(encoding).value,
            has_plugin=isinstance(experimental, dict) and bool(experimental.get("nutgraf")),
            versioned_edits=has("workspace.workspace_edit.document_changes"),
            action_literals=has("text_document.code_action.code_action_literal_support"),
            markdown_hover=types.MarkupKind.Markdown in hover_formats,
            asks_questions=has("window.show_message"),
            edits_on_save=has("text_document.synchronization.will_save_wait_until"),
            gives_configuration=has("workspace.configuration"),
            watches_files=has("workspace.did_change_watched_files.dynamic_registration"),
            refreshes_lenses=has("workspace.code_lens.refresh_support"),
        )
