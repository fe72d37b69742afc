openapi: 3.0.3
info:
  title: Tento
  version: '1'
  description: Runs and referees card tournaments. See docs/api.md and docs/record.md.
paths:
  /api/v1/archives/:
    post:
      operationId: archives_create
      description: Import an archive as a new tournament, with the caller as its organizer.
      tags:
      - archives
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ArchiveRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/:
    post:
      operationId: circuits_create
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CircuitRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/circuits/{name}/:
    get:
      operationId: circuits_retrieve
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    put:
      operationId: circuits_update
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - circuits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CircuitRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/:
    get:
      operationId: matches_retrieve
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchWithRecord'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/events/:
    post:
      operationId: matches_events_create
      description: Append one event, or `events`, all or none.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubmissionRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchWithRecord'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/reentry/:
    post:
      operationId: matches_reentry_create
      description: 'Repescagem: this first-round match''s loser goes into the next
        draw.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReentryRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/matches/{match_id}/reports/:
    post:
      operationId: matches_reports_create
      description: With a dupla's token. What ends the match waits, as `report`, for
        the other side.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubmissionRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/:
    get:
      operationId: tournaments_list
      description: The published tournaments, and the caller's own.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTournamentList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_create
      description: Create a tournament, with the caller as its organizer.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/:
    get:
      operationId: tournaments_retrieve
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    patch:
      operationId: tournaments_partial_update
      description: New match options reach only the matches with no event yet.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSettingsRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/activity/:
    get:
      operationId: tournaments_activity_list
      description: The latest first.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedActivityList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/archive/:
    get:
      operationId: tournaments_archive_retrieve
      description: See docs/archive.md.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/attendance/:
    get:
      operationId: tournaments_attendance_list
      description: 'For organizers: every entry and the waiting list, with their contact
        details.'
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAttendanceList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/attendance/{entry_id}/:
    patch:
      operationId: tournaments_attendance_partial_update
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAttendanceRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attendance'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/calls/:
    get:
      operationId: tournaments_calls_list
      description: The open calls at the caller's tables.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCallList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_calls_create
      description: With a dupla's token.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/calls/{call_id}/:
    post:
      operationId: calls_answer
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallAnswerRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/clocks/:
    post:
      operationId: tournaments_clocks_create
      description: Start, pause, resume or extend one table or all. Answers with the
        tables reached.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClocksRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clocks'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/conduct/:
    get:
      operationId: tournaments_conduct_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedConductList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_conduct_create
      description: A ruling away from any match.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConductRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conduct'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/conduct/{conduct_id}/annulment/:
    post:
      operationId: tournaments_conduct_annulment_create
      parameters:
      - in: path
        name: conduct_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConsentRequest'
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/contacts/:
    delete:
      operationId: tournaments_contacts_destroy
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/copies/:
    post:
      operationId: tournaments_copies_create
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/:
    post:
      operationId: tournaments_documents_create
      description: Once its `state` is `done`, get its `file/`. It is kept for six
        hours.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DocumentRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/{document_id}/:
    get:
      operationId: tournaments_documents_retrieve
      parameters:
      - in: path
        name: document_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/documents/{document_id}/file/:
    get:
      operationId: tournaments_documents_file_retrieve
      parameters:
      - in: path
        name: document_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/draw/:
    get:
      operationId: tournaments_draw_list
      description: The published draws and, for the organizer, the draft.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDrawList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_draw_create
      description: Draw what is due. With `publish` and no `seed`, a waiting draft
        is published as it is.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDrawRequest'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draw'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/draw/retraction/:
    post:
      operationId: tournaments_draw_retraction_create
      description: Take back the latest published draw. Its matches stay readable.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConsentRequest'
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/draw/swap/:
    post:
      operationId: tournaments_draw_swap_create
      description: Two entries change places in the latest draw, unless one has begun
        to play in it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draw'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/:
    get:
      operationId: tournaments_entries_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_entries_create
      description: 'After the draw it is a late entry: it fills a bye, or joins a
        group or a Swiss stage.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntryRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/:
    get:
      operationId: tournaments_entries_retrieve
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    patch:
      operationId: tournaments_entries_partial_update
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntryDetailsRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    delete:
      operationId: tournaments_entries_destroy
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/check-in/:
    post:
      operationId: tournaments_entries_check_in_create
      description: With the entry's own token.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/link/:
    get:
      operationId: tournaments_entries_link_retrieve
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_entries_link_create
      description: A new link, which revokes the old one.
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/{entry_id}/withdrawal/:
    post:
      operationId: tournaments_entries_withdrawal_create
      description: 'The entry leaves the event or, with `withdrawn: false`, comes
        back.'
      parameters:
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/entries/import/:
    post:
      operationId: tournaments_entries_import_create
      description: All rows or none. Those signed up already are left as they are.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
  /api/v1/tournaments/{slug}/forecast/:
    get:
      operationId: tournaments_forecast_retrieve
      description: 204 before the draw, after the final and while calls are held.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        '204':
          description: No response body
  /api/v1/tournaments/{slug}/matches/:
    get:
      operationId: tournaments_matches_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/placings/:
    get:
      operationId: tournaments_placings_list
      description: The places decided so far. A disqualified entry has none.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlacingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/planner/:
    get:
      operationId: tournaments_planner_list
      parameters:
      - in: query
        name: best_of
        schema:
          enum:
          - 1
          - 3
          - 5
          type: integer
          default: 1
        description: |-
          * `1` - 1
          * `3` - 3
          * `5` - 5
      - in: query
        name: entries
        schema:
          type: integer
          maximum: 4096
          minimum: 2
        required: true
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - in: query
        name: minutes_per_game
        schema:
          type: integer
          maximum: 600
          minimum: 1
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: tables
        schema:
          type: integer
          maximum: 2048
          minimum: 1
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCandidateList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/regulation/:
    get:
      operationId: tournaments_regulation_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedChapterList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/reports/:
    get:
      operationId: tournaments_reports_list
      description: The reports that wait for an answer; for a dupla, those of its
        own matches.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReportList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/reports/{report_id}/:
    post:
      operationId: tournaments_reports_create
      description: With the other dupla's token. A disagreement calls the referee.
      parameters:
      - in: path
        name: report_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportAnswerRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/round-starts/:
    post:
      operationId: tournaments_round_starts_create
      description: No match of that round is called before `at`. Null lifts it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundStartRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/signups/:
    post:
      operationId: tournaments_signups_create
      description: With no token, while the sign-up is open.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignupRequest'
        required: true
      security:
      - tokenAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/staff/:
    get:
      operationId: tournaments_staff_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStaffList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_staff_create
      description: A referee, the committee or an organizer. The token also serves
        for the API.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Staff'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/staff/{staff_id}/:
    patch:
      operationId: tournaments_staff_partial_update
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: staff_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRefereeTablesRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Staff'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    delete:
      operationId: tournaments_staff_destroy
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: staff_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/standings/:
    get:
      operationId: tournaments_standings_list
      description: Every row of every group and Swiss stage drawn so far.
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStandingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/substitutions/:
    get:
      operationId: tournaments_substitutions_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSubstitutionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
    post:
      operationId: tournaments_substitutions_create
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstitutionRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Substitution'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/substitutions/{substitution_id}/:
    post:
      operationId: substitutions_decide
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: substitution_id
        schema:
          type: integer
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstitutionDecisionRequest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/tables/:
    get:
      operationId: tournaments_tables_list
      parameters:
      - name: limit
        required: false
        in: query
        description: Número de resultados a serem retornados por página.
        schema:
          type: integer
      - name: offset
        required: false
        in: query
        description: O índice inicial a partir do qual retornar os resultados.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      security:
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTableList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
  /api/v1/tournaments/{slug}/tables/{number}/:
    patch:
      operationId: tournaments_tables_partial_update
      description: Close or open the table, or move a match to it.
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTableChangeRequest'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
        5XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refusal'
          description: A refusal
components:
  schemas:
    ActionEnum:
      enum:
      - start
      - pause
      - resume
      - extend
      type: string
      description: |-
        * `start` - start
        * `pause` - pause
        * `resume` - resume
        * `extend` - extend
    Activity:
      type: object
      properties:
        at:
          type: string
          format: date-time
        author:
          type: string
        text:
          type: string
        match_number:
          type: integer
          nullable: true
      required:
      - at
      - author
      - match_number
      - text
    ArchiveRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
      required:
      - file
    Attendance:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        contact:
          type: string
          readOnly: true
        paid:
          type: boolean
        present:
          type: boolean
        waiting:
          type: boolean
      required:
      - contact
      - id
      - name
    Call:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        match:
          type: integer
        reason:
          allOf:
          - $ref: '#/components/schemas/ReasonEnum'
          default: doubt
        entry:
          type: integer
          readOnly: true
        asked_at:
          type: string
          format: date-time
          readOnly: true
        claimed_by:
          type: string
          readOnly: true
          nullable: true
      required:
      - asked_at
      - claimed_by
      - entry
      - id
      - match
    CallAnswerRequest:
      type: object
      properties:
        resolved:
          type: boolean
          default: false
          description: False only claims it.
    CallRequest:
      type: object
      properties:
        match:
          type: integer
        reason:
          allOf:
          - $ref: '#/components/schemas/ReasonEnum'
          default: doubt
      required:
      - match
    Candidate:
      type: object
      properties:
        key:
          type: string
        title:
          type: string
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
        outlook:
          allOf:
          - $ref: '#/components/schemas/Outlook'
          nullable: true
        obstacle:
          type: string
      required:
      - key
      - obstacle
      - outlook
      - stages
      - title
    Chapter:
      type: object
      properties:
        title:
          type: string
        paragraphs:
          type: array
          items:
            $ref: '#/components/schemas/Paragraph'
      required:
      - paragraphs
      - title
    CircuitRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        tournaments:
          type: array
          items:
            type: string
            minLength: 1
            pattern: ^[-a-zA-Z0-9_]+$
          maxItems: 200
        points:
          type: array
          items:
            type: integer
          description: By place.
      required:
      - name
      - tournaments
    Clocks:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
          readOnly: true
      required:
      - tables
    ClocksRequest:
      type: object
      properties:
        action:
          allOf:
          - $ref: '#/components/schemas/ActionEnum'
          writeOnly: true
        table:
          type: integer
          writeOnly: true
          description: 'Left out: all.'
        seconds:
          type: integer
          maximum: 604800
          minimum: 1
          writeOnly: true
          default: 300
      required:
      - action
    CodeEnum:
      enum:
      - misconduct
      - other
      type: string
      description: |-
        * `misconduct` - misconduct
        * `other` - other
    Conduct:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
          nullable: true
        code:
          $ref: '#/components/schemas/CodeEnum'
        sanction:
          $ref: '#/components/schemas/SanctionEnum'
        note:
          type: string
          maxLength: 1000
        at:
          type: string
          format: date-time
          readOnly: true
        annulled:
          type: boolean
          readOnly: true
      required:
      - annulled
      - at
      - code
      - id
      - note
      - sanction
    ConductRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        entry:
          type: integer
          nullable: true
        code:
          $ref: '#/components/schemas/CodeEnum'
        sanction:
          $ref: '#/components/schemas/SanctionEnum'
        note:
          type: string
          minLength: 1
          maxLength: 1000
      required:
      - code
      - note
      - sanction
    ConsentRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
    CopyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        with_entries:
          type: boolean
          default: false
      required:
      - name
    Document:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        kind:
          $ref: '#/components/schemas/KindEnum'
        state:
          allOf:
          - $ref: '#/components/schemas/StateEnum'
          readOnly: true
        done:
          type: integer
          readOnly: true
        total:
          type: integer
          readOnly: true
        error:
          type: string
          readOnly: true
          nullable: true
      required:
      - done
      - error
      - id
      - kind
      - state
      - total
    DocumentRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/KindEnum'
        number:
          type: integer
          maximum: 1000000000
          minimum: 1
          writeOnly: true
          description: One match or entry.
      required:
      - kind
    Draw:
      type: object
      properties:
        id:
          type: integer
        stage:
          type: integer
        number:
          type: integer
        seed:
          type: integer
        publication:
          type: string
        layout:
          type: array
          items:
            type: array
            items:
              type: integer
              nullable: true
        by_hand:
          type: boolean
        adjusted:
          type: boolean
        compromises:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Rematches and second byes.
      required:
      - adjusted
      - by_hand
      - compromises
      - id
      - layout
      - number
      - publication
      - seed
      - stage
    Entry:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            type: string
        seed:
          type: integer
          nullable: true
        club:
          type: string
        reserves:
          type: array
          items:
            type: string
        withdrawn:
          type: boolean
      required:
      - club
      - id
      - name
      - number
      - players
      - reserves
      - seed
      - withdrawn
    Error:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
        article:
          type: string
          nullable: true
        field:
          type: string
        event:
          type: integer
          description: The index the refused event would have.
        matches:
          type: array
          items:
            type: integer
        reseated:
          type: array
          items:
            type: array
            items: {}
          description: '[out, in]'
        retracted:
          type: array
          items:
            type: integer
          description: Draws
        held:
          type: array
          items:
            type: integer
          description: Draws
        expected:
          type: integer
          description: The record's length now.
        entries:
          type: array
          items:
            type: integer
            nullable: true
        line:
          type: integer
        rows:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: line, message
        confirm_with:
          type: string
          description: The field that overrides it.
        absent:
          type: array
          items:
            type: integer
        unpaid:
          type: array
          items:
            type: integer
        retry_after:
          type: integer
          description: In seconds.
      required:
      - code
      - message
    Forecast:
      type: object
      properties:
        finish:
          type: string
          format: date-time
        calls:
          type: object
          additionalProperties:
            type: string
            format: date-time
          description: By match id.
        minutes_per_game:
          type: integer
        samples:
          type: integer
      required:
      - calls
      - finish
      - minutes_per_game
      - samples
    Imported:
      type: object
      properties:
        added:
          type: array
          items:
            $ref: '#/components/schemas/Listed'
        known:
          type: array
          items:
            type: string
          description: Signed up already.
        faults:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          description: Only in a preview.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          description: Titles and remarks.
        assumption:
          type: string
          nullable: true
      required:
      - added
      - assumption
      - faults
      - known
      - skipped
    KindEnum:
      enum:
      - poster
      - regulation
      - cards
      - seating
      - called-sheets
      - blank-sheets
      - groups
      - bracket
      - filled-sheets
      - workbook
      - places
      - entries
      - matches
      - standings
      - archive
      type: string
      description: |-
        * `poster` - poster
        * `regulation` - regulation
        * `cards` - cards
        * `seating` - seating
        * `called-sheets` - called-sheets
        * `blank-sheets` - blank-sheets
        * `groups` - groups
        * `bracket` - bracket
        * `filled-sheets` - filled-sheets
        * `workbook` - workbook
        * `places` - places
        * `entries` - entries
        * `matches` - matches
        * `standings` - standings
        * `archive` - archive
    Link:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
      required:
      - code
      - link
      - token
    Listed:
      type: object
      properties:
        id:
          type: integer
          nullable: true
        line:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            type: string
      required:
      - id
      - line
      - name
      - players
    Match:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        stage:
          type: integer
        round:
          type: integer
        phase:
          type: string
        section:
          type: string
        group:
          type: integer
          nullable: true
        publication:
          type: string
        status:
          $ref: '#/components/schemas/StatusEnum'
        table:
          type: integer
          nullable: true
        not_before:
          type: string
          format: date-time
          nullable: true
        grace_until:
          type: string
          format: date-time
          nullable: true
        loser_returns:
          type: boolean
        entries:
          type: array
          items:
            type: integer
            nullable: true
        options:
          type: object
          additionalProperties: {}
        event_count:
          type: integer
        state:
          type: object
          additionalProperties: {}
          readOnly: true
      required:
      - entries
      - event_count
      - grace_until
      - group
      - id
      - loser_returns
      - not_before
      - number
      - options
      - phase
      - publication
      - round
      - section
      - stage
      - state
      - status
      - table
    MatchWithRecord:
      type: object
      properties:
        id:
          type: integer
        number:
          type: integer
        stage:
          type: integer
        round:
          type: integer
        phase:
          type: string
        section:
          type: string
        group:
          type: integer
          nullable: true
        publication:
          type: string
        status:
          $ref: '#/components/schemas/StatusEnum'
        table:
          type: integer
          nullable: true
        not_before:
          type: string
          format: date-time
          nullable: true
        grace_until:
          type: string
          format: date-time
          nullable: true
        loser_returns:
          type: boolean
        entries:
          type: array
          items:
            type: integer
            nullable: true
        options:
          type: object
          additionalProperties: {}
        event_count:
          type: integer
        state:
          type: object
          additionalProperties: {}
          readOnly: true
        record:
          type: object
          additionalProperties: {}
        annulled_records:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - annulled_records
      - entries
      - event_count
      - grace_until
      - group
      - id
      - loser_returns
      - not_before
      - number
      - options
      - phase
      - publication
      - record
      - round
      - section
      - stage
      - state
      - status
      - table
    NewDrawRequest:
      type: object
      properties:
        publish:
          type: boolean
          default: false
        with_absent:
          type: boolean
          default: false
          description: Though some have not checked in.
        seed:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
        layout:
          type: array
          items:
            type: array
            items:
              type: integer
              nullable: true
          description: 'A draw made from a hat: entry ids by match or by group.'
    NewEntryRequest:
      type: object
      properties:
        name:
          type: string
          nullable: true
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
          nullable: true
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
        seed:
          type: integer
          nullable: true
        replaces:
          type: integer
          description: An entry that has not played yet.
      required:
      - players
    NewTournamentRequest:
      type: object
      properties:
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        announcements:
          type: array
          items:
            type: string
        name:
          type: string
          minLength: 1
        tables:
          type: integer
          nullable: true
          description: 'Null: enough for all.'
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          default:
          - format: single-elimination
        house_rules:
          type: object
          additionalProperties: {}
          description: Match options. See docs/games.md.
        game_name:
          type: string
          description: For the `generic` ruleset.
        pix_key:
          type: string
        pix_name:
          type: string
        pix_city:
          type: string
        wifi_name:
          type: string
          maxLength: 32
        wifi_password:
          type: string
          maxLength: 63
        slug:
          type: string
          minLength: 1
          maxLength: 60
          pattern: ^[-a-zA-Z0-9_]+$
        ruleset:
          type: string
          minLength: 1
          default: truco-paulista
      required:
      - name
    Outlook:
      type: object
      properties:
        matches:
          type: integer
        fewest:
          type: integer
        minutes:
          type: integer
        shortest:
          type: integer
        longest:
          type: integer
      required:
      - fewest
      - longest
      - matches
      - minutes
      - shortest
    PaginatedActivityList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Activity'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedAttendanceList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Attendance'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedCallList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Call'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedCandidateList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedChapterList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Chapter'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedConductList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Conduct'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedDrawList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedEntryList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedMatchList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedPlacingList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedReportList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedStaffList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Staff'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedStandingList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedSubstitutionList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Substitution'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTableList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        next:
          type: string
          format: uri
          nullable: true
    PaginatedTournamentList:
      type: object
      required:
      - results
      - next
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type: string
          format: uri
          nullable: true
    Paragraph:
      type: object
      properties:
        article:
          type: string
        text:
          type: string
        is_reading:
          type: boolean
      required:
      - article
      - is_reading
      - text
    PatchedAttendanceRequest:
      type: object
      properties:
        paid:
          type: boolean
        present:
          type: boolean
        waiting:
          type: boolean
    PatchedEntryDetailsRequest:
      type: object
      properties:
        name:
          type: string
          nullable: true
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
          nullable: true
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
        seed:
          type: integer
          nullable: true
    PatchedRefereeTablesRequest:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
    PatchedSettingsRequest:
      type: object
      properties:
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        announcements:
          type: array
          items:
            type: string
        name:
          type: string
          minLength: 1
        tables:
          type: integer
          nullable: true
          description: 'Null: enough for all.'
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: See docs/formats.md.
        house_rules:
          type: object
          additionalProperties: {}
          description: Match options. See docs/games.md.
        game_name:
          type: string
          description: For the `generic` ruleset.
        pix_key:
          type: string
        pix_name:
          type: string
        pix_city:
          type: string
        wifi_name:
          type: string
          maxLength: 32
        wifi_password:
          type: string
          maxLength: 63
    PatchedTableChangeRequest:
      type: object
      properties:
        closed:
          type: boolean
        match:
          type: integer
          description: Move this match here.
    Placing:
      type: object
      properties:
        place:
          type: integer
        entry:
          type: integer
      required:
      - entry
      - place
    Ranked:
      type: object
      properties:
        position:
          type: integer
        name:
          type: string
        points:
          type: integer
        places:
          type: array
          items:
            type: integer
            nullable: true
      required:
      - name
      - places
      - points
      - position
    Ranking:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        points:
          type: array
          items:
            type: integer
        tournaments:
          type: array
          items:
            type: string
          description: Those that are over.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
      required:
      - entries
      - name
      - players
      - points
      - slug
      - tournaments
    ReasonEnum:
      enum:
      - doubt
      - appeal
      - absence
      - dispute
      type: string
      description: |-
        * `doubt` - doubt
        * `appeal` - appeal
        * `absence` - absence
        * `dispute` - dispute
    ReentryRequest:
      type: object
      properties:
        returns:
          type: boolean
          default: true
    Refusal:
      type: object
      properties:
        error:
          $ref: '#/components/schemas/Error'
      required:
      - error
    Report:
      type: object
      properties:
        id:
          type: integer
        match:
          type: integer
        entry:
          type: integer
        events:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - entry
      - events
      - id
      - match
    ReportAnswerRequest:
      type: object
      properties:
        agrees:
          type: boolean
      required:
      - agrees
    Reported:
      type: object
      properties:
        report:
          type: integer
          nullable: true
      required:
      - report
    RoleEnum:
      enum:
      - referee
      - committee
      - organizer
      type: string
      description: |-
        * `referee` - referee
        * `committee` - committee
        * `organizer` - organizer
    RoundStartRequest:
      type: object
      properties:
        stage:
          type: integer
        section:
          $ref: '#/components/schemas/SectionEnum'
        round:
          type: integer
          maximum: 9999
          minimum: 1
        at:
          type: string
          format: date-time
          nullable: true
      required:
      - at
      - round
      - section
      - stage
    Row:
      type: object
      properties:
        line:
          type: integer
        message:
          type: string
      required:
      - line
      - message
    SanctionEnum:
      enum:
      - note
      - warning
      - disqualify
      type: string
      description: |-
        * `note` - note
        * `warning` - warning
        * `disqualify` - disqualify
    SectionEnum:
      enum:
      - main
      - third-place
      - winners
      - losers
      - repechage
      - group
      - swiss
      - tables
      type: string
      description: |-
        * `main` - main
        * `third-place` - third-place
        * `winners` - winners
        * `losers` - losers
        * `repechage` - repechage
        * `group` - group
        * `swiss` - swiss
        * `tables` - tables
    SignedUp:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
        entry:
          $ref: '#/components/schemas/Entry'
        waiting:
          type: boolean
        pix:
          type: string
      required:
      - code
      - entry
      - link
      - pix
      - token
      - waiting
    SignupRequest:
      type: object
      properties:
        name:
          type: string
        players:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        club:
          type: string
        contact:
          type: string
          description: Only organizers read it, under `attendance/`.
        reserves:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 10
        namesakes:
          type: boolean
          description: Confirms that a repeated player's name is another person's.
      required:
      - players
    Staff:
      type: object
      properties:
        token:
          type: string
          readOnly: true
        code:
          type: string
          readOnly: true
          nullable: true
        link:
          type: string
          readOnly: true
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
        id:
          type: integer
          readOnly: true
        name:
          type: string
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: referee
      required:
      - code
      - id
      - link
      - name
      - token
    StaffRequest:
      type: object
      properties:
        tables:
          type: array
          items:
            type: integer
            maximum: 2048
            minimum: 1
          description: 'Empty: all.'
        name:
          type: string
          minLength: 1
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: referee
      required:
      - name
    Standing:
      type: object
      properties:
        stage:
          type: integer
        group:
          type: integer
        position:
          type: integer
        entry:
          type: integer
        played:
          type: integer
        wins:
          type: integer
        game_difference:
          type: integer
        tento_difference:
          type: integer
        tentos_scored:
          type: integer
        placing_points:
          type: integer
        buchholz:
          type: integer
        split_by:
          type: string
          nullable: true
        qualifies:
          type: boolean
      required:
      - buchholz
      - entry
      - game_difference
      - group
      - placing_points
      - played
      - position
      - qualifies
      - split_by
      - stage
      - tento_difference
      - tentos_scored
      - wins
    StateEnum:
      enum:
      - queued
      - running
      - done
      - failed
      type: string
      description: |-
        * `queued` - queued
        * `running` - running
        * `done` - done
        * `failed` - failed
    StatusEnum:
      enum:
      - waiting
      - ready
      - playing
      - finished
      - skipped
      type: string
      description: |-
        * `waiting` - waiting
        * `ready` - ready
        * `playing` - playing
        * `finished` - finished
        * `skipped` - skipped
    SubmissionRequest:
      type: object
      description: One event's own fields (see docs/record.md) or `events`, beside
        the guards.
      properties:
        cascade:
          type: array
          items:
            type: integer
        type:
          type: string
          minLength: 1
        events:
          type: array
          items:
            type: object
            additionalProperties: {}
        expected:
          type: integer
          minimum: 0
          nullable: true
        entries:
          type: array
          items:
            type: integer
            nullable: true
          nullable: true
    Substitution:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
        leaving:
          type: string
        coming:
          type: string
        reason:
          type: string
          maxLength: 1000
        approved:
          type: boolean
          readOnly: true
        answered_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - answered_at
      - approved
      - coming
      - entry
      - id
      - leaving
    SubstitutionDecisionRequest:
      type: object
      properties:
        approved:
          type: boolean
      required:
      - approved
    SubstitutionRequest:
      type: object
      properties:
        entry:
          type: integer
        leaving:
          type: string
          minLength: 1
        coming:
          type: string
          minLength: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - coming
      - entry
      - leaving
    SwapRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2
          minItems: 2
      required:
      - entries
    Table:
      type: object
      properties:
        number:
          type: integer
          readOnly: true
        closed:
          type: boolean
        match:
          type: integer
          nullable: true
      required:
      - closed
      - match
      - number
    TableScoringEnum:
      enum:
      - 'off'
      - result
      - hands
      type: string
      description: |-
        * `off` - off
        * `result` - result
        * `hands` - hands
    Tournament:
      type: object
      properties:
        rest_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        first_grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        calls_held:
          type: boolean
        move_up:
          type: boolean
        table_scoring:
          $ref: '#/components/schemas/TableScoringEnum'
        details:
          type: string
        signup_open:
          type: boolean
        signup_cap:
          type: integer
          maximum: 4096
          minimum: 2
          nullable: true
        entry_fee:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: In centavos.
        check_in:
          type: boolean
        prizes:
          type: array
          items:
            type: string
          description: From first place down.
        announcements:
          type: array
          items:
            type: string
        slug:
          type: string
        name:
          type: string
        ruleset:
          type: string
        ruleset_version:
          type: integer
        game_name:
          type: string
        house_rules:
          type: object
          additionalProperties: {}
        tables:
          type: integer
          nullable: true
        stages:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
        published:
          type: boolean
        version:
          type: integer
      required:
      - game_name
      - house_rules
      - name
      - published
      - ruleset
      - ruleset_version
      - slug
      - stages
      - tables
      - version
    UploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
        lots:
          type: integer
          minimum: 0
          description: 'The file lists individuals: draw them with this number.'
        namesakes:
          type: boolean
          default: false
        preview:
          type: boolean
          default: false
          description: Save nothing.
      required:
      - file
    WithdrawalRequest:
      type: object
      properties:
        cascade:
          type: array
          items:
            type: integer
        withdrawn:
          type: boolean
          default: true
  securitySchemes:
    tokenAuth:
      type: apiKey
      in: header
      name: Authorization
      description: Token-based authentication with required prefix "Token"
