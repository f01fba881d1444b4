"""The art's editable sources, and the builder that turns them into the files under assets/."""
